// Other selectors, each with no cache. They are looked for in the node_modules of ALIBI_BENCH_PEERS, or of this project.
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../../test/support/cli.js';

const MODULES = join(process.env.ALIBI_BENCH_PEERS ?? PROJECT, 'node_modules');

const JEST_CONFIG = {
  transform: {},
  testMatch: ['**/*.test.ts'],
  moduleNameMapper: { '^@shop/(.*)$': '<rootDir>/packages/$1/src/index.ts' },
};

const PEERS = {
  jest: {
    args: ({ repo, changed }) => [
      `--config=${JSON.stringify({ ...JEST_CONFIG, cacheDirectory: join(repo.root, '.git/jest') })}`,
      '--no-watchman',
      '--listTests',
      '--findRelatedTests',
      changed,
    ],
    selects: (output) => `${output.trim().split('\n').length} test files`,
  },
  nx: {
    args: () => ['show', 'projects', '--affected', '--base=HEAD~1', '--head=HEAD', '--json'],
    env: { NX_DAEMON: 'false', NX_NO_CLOUD: 'true' },
    selects: (output) => `${JSON.parse(output).length} packages`,
  },
  turbo: {
    args: () => ['ls', '--affected', '--output=json', '--skip-infer'],
    env: {
      TURBO_SCM_BASE: 'HEAD~1',
      TURBO_SCM_HEAD: 'HEAD',
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
    },
    selects: (output) => `${JSON.parse(output).packages.count} packages`,
  },
};

/** Those that are installed, as contestants. */
export function peersFor(generated) {
  const { root } = generated.repo;
  // Nx runs only where it is installed.
  symlinkSync(MODULES, join(root, 'node_modules'));
  return Object.entries(PEERS)
    .filter(([name]) => existsSync(join(MODULES, '.bin', name)))
    .map(([name, { args, env, selects }]) => ({
      name: `${name} ${JSON.parse(readFileSync(join(MODULES, name, 'package.json'), 'utf8')).version}`,
      command: [join(MODULES, '.bin', name), ...args(generated)],
      prepare: () =>
        ['.git/jest', '.nx', '.turbo'].forEach((cache) => rmSync(join(root, cache), { recursive: true, force: true })),
      env,
      selects,
    }));
}
