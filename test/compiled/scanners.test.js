import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../src/evidence/cargo/source.js';
import { Code } from '../../src/evidence/compiled/tokens.js';
import { cluesOf } from '../../src/evidence/go/body.js';
import { GO_SYNTAX, readHeader } from '../../src/evidence/go/header.js';
import { parseModFile } from '../../src/evidence/go/mod-file.js';
import { readSettings } from '../../src/evidence/jvm/gradle-settings.js';
import { readScript } from '../../src/evidence/jvm/script.js';

test.each([
  ['package a; import "x"; import (y "y"; . `z`)', ['x', 'y', 'z']],
  ['/* import "no" */ package a // import "no"\nimport /* "no" */ _ "x"\nvar s = "no"', ['x']],
  ['package a\nimport ()\nimport é "a\\x2fb"\nfunc f() { _ = `import "no"` }', ['a/b']],
])('the imports of %j', (text, paths) => {
  expect(readHeader(text).imports.map(({ path }) => path)).toEqual(paths);
});

const PIECES = [
  ...'package import func let mut mod include filepath.Join exec.Command Command::new project x .join #[cfg(test)] #[path= r#" include_str!'.split(
    ' ',
  ),
  ...'( ) { } [ ] " \' ` \\ /* */ // \n , ; = := + "../a" \0'.split(' '),
];

test('no text makes a scanner fail', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(' '));
  const scansAll = (text) => {
    const clues = [...cluesOf(new Code(text, GO_SYNTAX), readHeader(text), 'a.go'), ...readSource(text).clues];
    parseModFile(text);
    readSettings(readScript(text), '');
    return clues.every(({ line }) => line >= 1 && line <= text.split('\n').length);
  };
  fc.assert(fc.property(texts, scansAll), { seed: 5, numRuns: 1500 });
});
