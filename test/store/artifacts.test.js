// Artifacts that are too large, or whose names point elsewhere.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { Zip, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_ARTIFACT_BYTES, MAX_STORED_BYTES, MAX_STORED_FILES, MIB } from '../../src/core/stored/limits.js';
import { downloadArtifact } from '../../src/store/artifacts.js';
import { unpack } from '../../src/store/zip.js';
import { scratch } from '../support/repo.js';
import { Workflow } from '../support/workflow.js';

const JSON_FILES = /\.json$/;

/** Entries that each hold `content`, and state its size as `size`. */
function zipOfCopies(count, content, size = content.length) {
  const [packed, chunks] = [deflateRawSync(content), []];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (let n = 0; n < count; n++) {
    const entry = { filename: `${n}.json`, size, crc: 0, compression: 8 };
    zip.add(entry);
    entry.ondata(null, packed, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

const ODD_NAMES = ['../up.json', '../../up.json', 'a/../../up.json', '..\\up.json', 'inner/plan.json'];
const entriesNamed = (names) => Object.fromEntries(names.map((name) => [name, Buffer.from('{}')]));

test('only the wanted files at the top of an archive are read, and a link is its own text', () => {
  const link = [Buffer.from('../secret'), { os: 3, attrs: 0o120_777 << 16 }];
  const zip = zipSync({ ...entriesNamed([...ODD_NAMES, '/root.json', 'plan.json', 'notes.txt']), 'link.json': link });
  expect(unpack(zip, 'It', JSON_FILES)).toEqual({ 'plan.json': '{}', 'link.json': '../secret' });
});

test('the limits hold to the byte and to the file', () => {
  const halves = zipOfCopies(2, Buffer.alloc(MIB / 2));
  expect(Object.keys(unpack(halves, 'It', JSON_FILES, MIB))).toHaveLength(2);
  expect(() => unpack(halves, 'It', JSON_FILES, MIB - 1)).toThrow('It unpacks to over');
  const withFiles = (count) => () => unpack(zipOfCopies(count, Buffer.from('1')), 'It', /^7\.json$/);
  expect(withFiles(MAX_STORED_FILES)()).toEqual({ '7.json': '1' });
  expect(withFiles(MAX_STORED_FILES + 1)).toThrow('It holds more than 20,000 files.');
});

test('an entry that understates its size gives no more than it states', () => {
  expect(unpack(zipOfCopies(1, Buffer.alloc(MIB, 'x'), 3), 'It', JSON_FILES)).toEqual({ '0.json': 'xxx' });
});

test('an artifact that is listed as too large is not fetched', async () => {
  await expect(downloadArtifact({ id: 1, name: 'big', size: MAX_ARTIFACT_BYTES + 1 })).rejects.toThrow('over 64 MiB');
});

test('a result that unpacks to too much fails the gate under a small heap, and none writes to the disk', async () => {
  const workflow = await (await (await Workflow.start()).plan()).run();
  const artifact = workflow.github.latest('alibi-result-unit-1');
  const files = workflow.github.files(artifact.name);
  const root = scratch();
  const env = { NODE_OPTIONS: '--max-old-space-size=128', RUNNER_TEMP: join(root, 'runner', 'temp') };
  const written = () =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => /[/\\](up|0)\.json$/.test(`/${path}`));

  artifact.digest = undefined;
  workflow.github.replaceFiles(artifact.name, { ...files, ...entriesNamed(ODD_NAMES) });
  expect([(await workflow.report(undefined, env)).status, written()]).toEqual([0, []]);

  artifact.zip = zipOfCopies(MAX_STORED_BYTES / MIB + 1, Buffer.alloc(MIB));
  workflow.github.artifacts = workflow.github.artifacts.filter(({ name }) => !name.includes('observation'));
  expect([(await workflow.report(undefined, env)).status, written()]).toEqual([1, []]);
  expect(workflow.observation.problems.join()).toContain('unpacks to over 256 MiB');
}, 180_000);
