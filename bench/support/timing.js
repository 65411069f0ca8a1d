import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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
