import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The user and system time of a command and all that it starts, as the shell counts it. */
export function processorSeconds(cwd, command) {
  const script = 'TIMEFORMAT="%U %S"; time "$@" >/dev/null 2>&1';
  const { stderr } = timed(cwd, ['bash', '-c', script, 'bash', ...command], { env: { LC_ALL: 'C' } });
  const [user, system] = stderr.split(' ').map(Number);
  return user + system;
}

/** Starting Node, and reading every blob once. */
export const FLOOR = [
  'sh',
  '-c',
  '"$0" -e 0; git ls-tree -r --object-only HEAD | git cat-file --batch --buffer',
  process.execPath,
];

/** Runs a command to its end, and throws if it fails. With `quiet`, its output is thrown away unread. */
export function timed(cwd, [program, ...args], { env, quiet } = {}) {
  const stdio = ['ignore', quiet ? 'ignore' : 'pipe', 'pipe'];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    stdio,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}
