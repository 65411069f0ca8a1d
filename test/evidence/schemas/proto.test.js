import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanProto } from '../../../src/evidence/schemas/proto/scan.js';
import { repoWith } from '../../support/changes.js';
import { link } from '../../support/repo.js';
import { declared, follows, ignores, outcome, planOf, suspects } from './support.js';

const API = 'proto/shop/v1/api.proto';
const MONEY = 'proto/common/money.proto';
const proto = (...paths) => `syntax = "proto3";\n${paths.map((path) => `import "${path}";\n`).join('')}`;
const importsMoney = { [API]: proto('common/money.proto') };

describe('the scanner', () => {
  test.each([
    ['import public "a.proto"; import weak \'b.proto\'; import option "c.proto";', ['a.proto', 'b.proto', 'c.proto']],
    ['import/* x */\n// y\n"a" \'.proto\'\n;', ['a.proto']],
    ['import"a\\x2f\\303\\251\\u00e9.proto";', ['a/éé.proto']],
    ['// import "a.proto";\n/* import "b.proto"; */ option x = "import \\"c.proto\\";";', []],
    ['option x = "/*"; message M { string import = 1 [json_name = "x"]; } import "a.proto";', ['a.proto']],
    ['option x = "open\r\nimport "a.proto";\r\n/* open', ['a.proto']],
  ])('%s', (text, paths) => expect(scanProto(text).map(({ path }) => path)).toEqual(paths));

  test('keeps an import whatever follows it', () => {
    const piece = fc.constantFrom('"', "'", '/*', '*/', '//', '\\', '\n', 'import', ' ', ';');
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(scanProto(`\nimport "a.proto";${pieces.join('')}`)[0]).toEqual({ path: 'a.proto', line: 2 });
      }),
      { seed: 1 },
    );
  });
});

describe('with no buf config', () => {
  follows('a root above the importer', importsMoney, MONEY);
  follows("the importer's own folder", { [API]: proto('./money.proto') }, 'proto/shop/v1/money.proto');
  follows('the only root that has the file', importsMoney, 'third_party/common/money.proto');
  follows(
    'a public import in between',
    { [API]: proto('all.proto'), 'proto/all.proto': 'import public "common/money.proto";' },
    MONEY,
  );
  follows('a linked root', { ...importsMoney, 'vendor/common': link('../lib') }, 'lib/money.proto');
  follows('UTF-16', { [API]: Buffer.from(`\uFEFF${importsMoney[API]}`, 'utf16le') }, MONEY);
  follows('from an AsyncAPI payload', { 'events.yaml': `schema: { $ref: ${API} }`, ...importsMoney }, MONEY);
  suspects('a root that may come first', { ...importsMoney, [MONEY]: '' }, 'vendor/common/money.proto');
  suspects("a module's name before the path", { [API]: proto('example.invalid/shop/common/money.proto') }, MONEY);
  ignores('not a namesake in another folder', { ...importsMoney, [MONEY]: '' }, 'proto/old/money.proto');
  ignores(
    'not a namesake of a well-known type',
    { [API]: proto('google/protobuf/empty.proto') },
    'proto/shop/empty.proto',
  );
});

describe('with buf', () => {
  const [NEAR, COPY] = ['lib/common/money.proto', 'copy/common/money.proto'];
  const workspaces = {
    v2: { 'buf.yaml': 'version: v2\nmodules:\n  - path: proto\n  - path: ./lib/\n' },
    v1: { 'buf.work.yaml': 'version: v1\ndirectories: [proto, lib]\n', 'proto/buf.yaml': 'version: v1\n' },
    v1beta1: { 'buf.yaml': 'version: v1beta1\nbuild:\n  roots: [proto, lib]\n' },
  };
  for (const [version, configs] of Object.entries(workspaces)) {
    follows(`another module of ${version}`, { ...importsMoney, ...configs, [COPY]: '' }, NEAR);
    ignores(`not a copy outside the workspace of ${version}`, { ...importsMoney, ...configs, [NEAR]: '' }, COPY);
  }
  suspects('a config that does not parse', { ...importsMoney, 'buf.yaml': '{[', [NEAR]: '' }, COPY);
  ignores(
    'not a namesake of a dependency',
    { [API]: proto('other/common/money.proto'), 'proto/buf.yaml': 'version: v1\n' },
    MONEY,
  );
  suspects('its lock', { ...importsMoney, 'proto/buf.yaml': 'version: v1\n' }, 'proto/buf.lock');
});

test('a file that is deleted with its import is explained by the base', async () => {
  const repo = repoWith({ ...declared({ api: API, other: 'x' }), ...importsMoney, [MONEY]: '', x: '' });
  expect(await outcome(repo, { [API]: proto(), [MONEY]: null })).toEqual(['api']);
  expect((await planOf(repo, MONEY)).selected[0].reasons[0].detail).toBe(`${MONEY} → ${API}:2 → ${API}`);
});
