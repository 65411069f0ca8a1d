import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test, vi } from 'vitest';
import { campaign, CAMPAIGN_TIMEOUT } from '../../support/fuzz.js';
import { go, goMod, groovy, kotlin, noise, proto, python, rust, schemas } from './programs.js';
import { READERS } from './readers.js';

vi.setConfig({ testTimeout: CAMPAIGN_TIMEOUT });

const RUNS = campaign(300);

test.each(Object.entries({ python, go, goMod, rust, groovy, kotlin, proto }))(
  '%s: the imports, and no decoy',
  (language, programs) => {
    const findsAll = ({ text, names }) => {
      expect(READERS[language](text, names).sort()).toEqual(names.toSorted());
    };
    fc.assert(fc.property(programs, findsAll), RUNS);
  },
);

test.each([
  ['JSON', (data) => JSON.stringify(data)],
  ['JSON with comments', (data) => `// "$ref": "no"\n${JSON.stringify(data, null, 1).replace(/\n\}$/, ',\n}')}`],
  ['YAML', (data) => dump(data)],
  ['YAML in flow style', (data) => dump(data, { flowLevel: 0 })],
  ['a template', (data) => `{% if a %}\n${dump(data)}`],
])('every reference of a schema in %s', (_, write) => {
  const findsAll = ({ data, names }) => {
    expect(READERS.schemas(write(data))).toEqual(expect.arrayContaining(names));
  };
  fc.assert(fc.property(schemas, findsAll), RUNS);
});

test.each(Object.keys(READERS))('%s: noise makes nothing fail', (language) => {
  fc.assert(
    fc.property(noise, (text) => READERS[language](text).every((name) => typeof name === 'string')),
    RUNS,
  );
});
