import { expect, test } from 'vitest';
import { ANY } from '../../src/util/path-text.js';
import { commandsOf, shellLine } from '../../src/util/shell/commands.js';
import { chooser } from '../evidence/languages/javascript/programs.js';

const shown = (line) => commandsOf(line).map(({ words }) => words.join('|').replaceAll(ANY, '?'));

test.each([
  ['a b && c; d | e &\nf', ['a|b', 'c', 'd', 'e', 'f']],
  ["# it's first\na # then\nb c#d", ['a', 'b|c#d']],
  ['a "b\nc" \'d "e\'f\\ g ""', ['a|b\nc|d "ef g|']],
  ['a \\\r\n b\\\nc\r\nd', ['a|bc', 'd']],
  ['a "$(b "c d")/e" `f` ${G:-$(h)} $I/j', ['b|c d', 'f', 'h', 'a|?/e|?|?|?/j']],
  ['a >out 2>&1 b &>> "log" <in', ['a|b|in']],
  ['(a; b) > >(c)', ['a', 'b', 'c']],
  ["sh <<'END' x\nb don't\nEND\nc 'd e'", ['sh|x', 'b|don|t', 'c|d e']],
  ["echo don't && a", ['echo|don|t', 'a']],
  ['A=1 cross-env B="2 3" a *.js', ['a|*.js']],
  ['node .\\tools\\a.js test\\unit\\*.js a\\.b', ['node|./tools/a.js|test/unit/*.js|a.b']],
  ['$('.repeat(100), ['?']],
])('splits %j', (line, expected) => {
  expect(shown(line)).toEqual(expected);
});

test('any words survive being written as a line, and any text is split without an error', () => {
  const { pick, below } = chooser(3);
  const text = () =>
    Array.from({ length: below(8) }, () => pick([...Array.from('a \n\'"`$\\(){}<>&|;#*é'), '$(', '<<'])).join('');
  for (let run = 0; run < 2000; run++) {
    const words = ['a', text(), text()];
    expect(commandsOf(`${shellLine(words)} # '\nb`).map((command) => command.words)).toEqual([words, ['b']]);
    expect(commandsOf(`a;${text()}${text()}`)[0].words).toEqual(['a']);
  }
});
