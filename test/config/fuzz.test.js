// The parsers that read other tools' files, on generated text and on damaged samples.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.js';
import { parseCondition, rewritten, valueOf } from '../../src/config/paths-filter/conditions.js';
import { ConfigError } from '../../src/util/errors.js';
import { UnreadableFinding } from '../../src/evidence/external/finding.js';
import { READERS } from '../../src/evidence/external/formats/index.js';
import { codeOwners } from '../../src/evidence/declared/owners.js';
import { Tree } from '../../src/git/tree.js';
import { xmlPieces } from '../../src/run/junit/decode.js';
import { openCheckout } from '../../src/run/junit/locate/checkout.js';
import { fileFinder } from '../../src/run/junit/locate/files.js';
import { locator } from '../../src/run/junit/locate/locate.js';
import { parseReport } from '../../src/run/junit/parse.js';
import { checksAt, folderWith } from '../run/junit/support.js';
import { campaign, CAMPAIGN_TIMEOUT, mutated, soup } from '../support/fuzz.js';

const MARKS = [
  ...'"\'\\/[]{}()<>&;:,.*!#|@ \t\r\n\0\ufeff\u2028é'.split(''),
  '..',
  '::',
  '- ',
  '&#',
  '<a>',
  '&a ',
  '*a',
];

function samplesIn(name) {
  const folder = new URL(`../../fixtures/${name}/`, import.meta.url);
  const names = readdirSync(folder).filter((file) => file !== 'README.md');
  return names.map((file) => readFileSync(new URL(file, folder), 'utf8'));
}

function outcomeOf(read, Refusal) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return 'refused';
    throw error;
  }
}

function ownersBy(text) {
  const tree = new Tree(new Map([['CODEOWNERS', { kind: 'file', id: '' }]]), { get: () => Buffer.from(text) });
  return codeOwners(tree).ownersOf;
}

describe('fuzzing', { timeout: CAMPAIGN_TIMEOUT }, () => {
  test('a config is read, or refused with its line', () => {
    const page = readFileSync(new URL('../../docs/config.md', import.meta.url), 'utf8');
    const yaml = /```yaml\n(.*?)```/s.exec(page)[1];
    const texts = mutated([yaml, JSON.stringify(parseConfig(yaml, 'a'), null, 2)], [...MARKS, '<<: ', '? ', '//']);
    const property = fc.property(texts, (text) => {
      expect([1, 'refused']).toContain(outcomeOf(() => parseConfig(text, 'a').version, ConfigError));
    });
    fc.assert(property, campaign(150));
  });

  test('a findings file is read, or refused', () => {
    const texts = fc.oneof(mutated(samplesIn('findings'), MARKS), fc.string({ unit: 'binary' }), fc.json());
    const property = fc.property(texts, (text) => {
      for (const read of Object.values(READERS))
        expect(outcomeOf(() => read(text).about, UnreadableFinding)).toBeTypeOf('string');
    });
    fc.assert(property, campaign(300));
  });

  test("CODEOWNERS gives the owners of the last line that matches when it is the file's only one", () => {
    const pattern = soup([...'aabb//*?\\.'.split(''), '**'], 6);
    const path = fc.array(fc.constantFrom('a', 'b', 'ab', '.'), { minLength: 1, maxLength: 4 }).map((a) => a.join('/'));
    const property = fc.property(fc.array(pattern, { maxLength: 8 }), path, soup(MARKS), (patterns, file, noise) => {
      const lines = patterns.map((each, index) => `${each} @o${index}`);
      const alone = lines.findLast((line) => ownersBy(`** @before\n${line}`)(file)[0] !== '@before') ?? '';
      expect(ownersBy(lines.join('\n'))(file)).toEqual(ownersBy(alone)(file));
      expect(ownersBy(`${noise}\n* @all`)(file)).toEqual(noise.includes('\0') ? [] : ['@all']);
    });
    fc.assert(property, campaign(300));
  });

  test('a condition keeps its value when it is parsed and written again', () => {
    const space = fc.constantFrom('', ' ', '\n  ');
    const { expression } = fc.letrec((tie) => ({
      operand: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('a', 'b', 'c', "f('(', '  ||')"),
        tie('operand').map((text) => `!${text}`),
        tie('expression').map((text) => `(${text})`),
      ),
      expression: fc.oneof(
        { maxDepth: 4 },
        tie('operand'),
        fc
          .tuple(tie('expression'), space, fc.constantFrom('&&', '||', '==', '!='), tie('operand'))
          .map(([left, gap, operator, right]) => [left, operator, right].join(gap)),
      ),
    }));
    // These operators bind as JavaScript's do. With numbers for values, a misplaced `!` shows.
    const property = fc.property(expression, fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }), (text, values) => {
      const f = (_, gap) => Number(gap === '  ||');
      // oxlint-disable-next-line typescript/no-implied-eval
      const run = (code) => Boolean(new Function('a', 'b', 'c', 'f', `return (${code})`)(...values, f));
      const condition = parseCondition(`\${{ ${text} }}`);
      expect([valueOf(condition, run), run(rewritten(condition, String))]).toEqual([run(text), run(text)]);
    });
    fc.assert(property, campaign(500));
  });

  test('any text is a condition', () => {
    const property = fc.property(soup([...MARKS, '&&', '||', '==', '${{', '}}', "['a']"], 60), (text) => {
      expect(rewritten(parseCondition(text), String)).toBeTypeOf('string');
    });
    fc.assert(property, campaign(300));
  });

  test('a report reads the same wherever its pieces end', async () => {
    const read = (...chunks) => parseReport(xmlPieces(chunks), Infinity);
    const texts = mutated(samplesIn('junit'), ['&#27;', '&#x1F600;', '😀', '\u001b', '<testcase/>', '\r\n', '"']);
    const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 50 }), async (text, size) => {
      const bytes = Buffer.from(text);
      const chunks = [bytes.subarray(0, 200)];
      for (let at = 200; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      const [whole, pieced] = [await read(bytes), await read(...chunks)];
      expect([pieced.cases, pieced.damage === undefined]).toEqual([whole.cases, whole.damage === undefined]);
    });
    await fc.assert(property, campaign(100));
  });

  test('whatever a case is named, it is placed in the checkout or nowhere', () => {
    const root = folderWith({ 'repo/a/b.py': '', 'repo/a/c.js': '', 'repo/m/src/test/java/A.java': '', 'out.js': '' });
    const checkout = openCheckout({ root: `${root}/repo`, cwd: 'a' });
    const checks = checksAt('a/b.py', 'm');
    const name = soup(
      [...'abmA./\\$:%\0'.split(''), '../', '.py', 'c.js', 'out.js', 'file://', 'C:', `${root}/`, 'repo/'],
      6,
    );
    const property = fc.property(fc.option(name, { nil: undefined }), name, name, (file, classname, suite) => {
      const files = fileFinder(checks, checkout);
      const testCase = { file, classname, name: suite, suite: { name: suite, isGo: false } };
      const { stray, isUnanchored } = locator(checks, checkout, files)(testCase);
      expect((isUnanchored ? files.anchor(stray) : stray) ?? '').not.toMatch(/^\/|(^|\/)\.\.(\/|$)/);
    });
    fc.assert(property, campaign(500));
  });
});
