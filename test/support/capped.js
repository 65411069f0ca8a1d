import { spawnSync } from 'node:child_process';
import { CLI } from './cli.js';

/**
 * Runs Node with a small heap, and kills it after a generous time: a cap on hangs, not a timing.
 * Throws when either cap ends it, or when its stack overflows.
 */
export function cappedNode(args, { cwd, env, input, heapMiB = 256, seconds = 50 } = {}) {
  const { status, signal, stdout, stderr, error } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${heapMiB}`, ...args],
    {
      cwd,
      input,
      env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, ...env },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: seconds * 1000,
      killSignal: 'SIGKILL',
    },
  );
  if (error?.code === 'ETIMEDOUT') throw new Error(`Still running after ${seconds} s.`);
  if (signal || /heap out of memory|Maximum call stack/.test(stderr)) {
    throw new Error(`Ended by ${signal ?? 'its heap or stack'}:\n${stderr.slice(0, 1000)}`);
  }
  return { status, stdout, stderr };
}

/** The command line under those caps. */
export function cappedAlibi(cwd, args, options) {
  return cappedNode([CLI, ...args], { cwd, ...options });
}

/** The plan of a repository's last commit, made under those caps. */
export function cappedPlan(repo, options) {
  const args = ['plan', '--base', 'HEAD~1', '--head', 'HEAD', '--json'];
  const { status, stdout, stderr } = cappedAlibi(repo.root, args, options);
  if (status !== 0) throw new Error(`alibi plan exited with ${status}:\n${stderr}`);
  return JSON.parse(stdout);
}

/** YAML of a few hundred bytes whose last key, `z`, stands for a billion strings. */
export const ALIAS_BOMB = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'z']
  .map(
    (name, level, names) =>
      `${name}: &${name} [${Array(10)
        .fill(level ? `*${names[level - 1]}` : 'x')
        .join()}]\n`,
  )
  .join('');
