// The clock here is a fake that jumps at each look, so nothing depends on the machine's speed.
import { afterEach, expect, test, vi } from 'vitest';
import { progressLine } from '../../src/cli/terminal.js';
import { planRepository } from '../../src/index.js';
import { showProgressIn } from '../../src/util/progress.js';
import { alibi } from '../support/cli.js';
import { manifest, spec } from '../support/projects.js';
import { Repo } from '../support/repo.js';

const FILES = { 'package.json': manifest(), 'a.test.js': spec("import 'node:fs';", ''), 'b.test.js': spec() };
const CLEAR = '\r\u001B[K';

afterEach(() => {
  showProgressIn(undefined);
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function writtenTo(stream, millisecondsPerLook) {
  const repo = Repo.with(FILES);
  const written = [];
  let now = 0;
  vi.stubEnv('TERM', 'xterm');
  vi.spyOn(performance, 'now').mockImplementation(() => (now += millisecondsPerLook));
  showProgressIn(progressLine({ ...stream, write: (text) => written.push(text) }));
  await planRepository({ cwd: repo.root, base: 'HEAD', cache: false });
  return written;
}

test('a slow plan rewrites one line of a terminal, and leaves it empty', async () => {
  const written = await writtenTo({ isTTY: true }, 1000);
  expect(written).toContain(`${CLEAR}Scanning files: 1 of 2`);
  expect(written).toContain(`${CLEAR}Analyzing JavaScript: 0 of 1`);
  expect(written.slice(-2)).toEqual([`${CLEAR}Selecting checks`, CLEAR]);
});

test('a quick plan shows nothing', async () => {
  expect(await writtenTo({ isTTY: true }, 0)).toEqual([]);
});

test('a slow plan writes no progress to a pipe', () => {
  const slow = '--import=data:text/javascript,globalThis.now=0;performance.now=()=>now+=1000';
  const { root } = Repo.with(FILES);
  const { stdout, stderr } = alibi(root, ['plan', '--base', 'HEAD', '--json'], { env: { NODE_OPTIONS: slow } });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).selected).toEqual([]);
});
