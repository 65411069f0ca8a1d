import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import * as programs from './programs.js';
import { READERS } from './readers.js';

const RUNS = { seed: 7, numRuns: Number(process.env.ALIBI_FUZZ_RUNS ?? 300) };

test.each(['python', 'go', 'goMod', 'rust', 'groovy', 'kotlin', 'proto'])(
  '%s: the imports, and no decoy',
  (language) => {
    const findsAll = ({ text, names }) => void expect(READERS[language](text, names).sort()).toEqual(names.toSorted());
    fc.assert(fc.property(programs[language], findsAll), RUNS);
  },
);

test.each([
  ['JSON', (data) => JSON.stringify(data)],
  ['JSON with comments', (data) => `// "$ref": "no"\n${JSON.stringify(data, null, 1).replace(/\n\}$/, ',\n}')}`],
  ['YAML', (data) => dump(data)],
  ['YAML in flow style', (data) => dump(data, { flowLevel: 0 })],
  ['a template', (data) => `{% if a %}\n${dump(data)}`],
])('every reference of a schema in %s', (_, write) => {
  const findsAll = ({ data, names }) =>
    void expect(READERS.schemas(write(data))).toEqual(expect.arrayContaining(names));
  fc.assert(fc.property(programs.schemas, findsAll), RUNS);
});

test.each(Object.keys(READERS))('%s: noise makes nothing fail', (language) => {
  fc.assert(
    fc.property(programs.noise, (text) => READERS[language](text).every((name) => typeof name === 'string')),
    RUNS,
  );
});
