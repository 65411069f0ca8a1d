// Reading many blobs at once.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { batchReader } from '../../src/git/batch.js';
import { CLI } from '../support/cli.js';
import { ids, spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';

test("git's batches give the same blobs however they are cut, from a buffer that is used again", () => {
  const contents = fc.array(fc.string({ unit: fc.constantFrom('a', '\n', ' ', '1') }), { minLength: 1 });
  fc.assert(
    fc.property(contents, fc.integer({ min: 1, max: 40 }), (texts, step) => {
      const output = Buffer.from(texts.map((text, id) => `${id} blob ${text.length}\n${text}\n`).join(''));
      const found = [];
      const read = batchReader(Object.keys(texts), (index, content, position) =>
        found.push([index, content.toString(), output.toString('utf8', position, position + content.length)]),
      );
      const buffer = Buffer.alloc(step);
      for (let at = 0; at < output.length; at += step) read(buffer.subarray(0, output.copy(buffer, 0, at)));
      expect(found).toEqual(texts.map((text, index) => [index, text, text]));
    }),
    { seed: 7 },
  );
});

describe('more blobs than go through a pipe', () => {
  const padding = `// ${'-'.repeat(3000)}\n`;
  const chain = Array.from({ length: 400 }, (_, at) => [`lib/m${at}.js`, `${padding}import './m${at + 1}.js';`]);
  const twin = spec("import '../lib/m0.js';");
  const project = () => {
    const repo = Repo.with({
      ...twoTests,
      ...Object.fromEntries(chain),
      // The full parser reads this one later, when git's output has long passed.
      'lib/m400.js': "import fs from 'node:fs';\nfs.readFileSync(new URL('./da' + 'ta.txt', import.meta.url));",
      'lib/data.txt': '',
      'test/c.test.ts': twin,
      'test/d.test.ts': twin,
    });
    repo.commit({ 'lib/data.txt': 'new' });
    return repo;
  };

  test.each([
    ['through a file', (folder) => [folder, 'unlimited']],
    ['with no temporary folder', (folder) => [join(folder, 'missing'), 'unlimited']],
    ['on a disk that fills up halfway', (folder) => [folder, '1000']],
  ])('are all read %s', (_, setUp) => {
    const folder = scratch();
    const [TMPDIR, blocks] = setUp(folder);
    const line = `ulimit -f ${blocks}; exec "$0" "$1" plan --base HEAD~1 --head HEAD --json --no-cache`;
    const options = { cwd: project().root, env: { ...process.env, TMPDIR } };
    const { state, selected } = JSON.parse(execFileSync('sh', ['-c', line, process.execPath, CLI], options));
    expect([state, ids(selected)]).toEqual(['SUFFICIENT_TARGETED', ['unit:test/c.test.ts', 'unit:test/d.test.ts']]);
    expect(readdirSync(folder)).toEqual([]);
  });
});
