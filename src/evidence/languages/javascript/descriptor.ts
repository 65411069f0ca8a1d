import type { Descriptor } from '../descriptor.js';
import { COMPONENT_EXTENSIONS, SCRIPT_EXTENSIONS } from './files.js';

const LOCKFILES = [
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'yarn.lock',
  'bun.lock',
];

/** Interpreters that take Node's flags. */
export const NODE_RUNTIMES = ['node', 'nodejs', 'tsx', 'ts-node', 'babel-node', 'vite-node', 'jiti'];

/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
export const javascript: Descriptor = {
  id: 'javascript',
  version: '6',
  rank: 1,
  extensions: [...SCRIPT_EXTENSIONS, ...COMPONENT_EXTENSIONS],
  programs: {
    interpreters: [...NODE_RUNTIMES, 'deno', 'bun', 'zx'],
    packageTools: [
      'np[mx]',
      'pnpm',
      'yarn',
      'bunx?',
      'turbo',
      'nx',
      'lerna',
      'vitest',
      'jest',
      'mocha',
      'tsc',
      'eslint',
    ],
    otherTools: ['pnpx', 'corepack', 'vite', 'prettier', 'webpack', 'rollup', 'next', 'ng', 'playwright'],
  },
  manifests: ['package.json', 'lerna.json', ...LOCKFILES],
  comparedFiles: ['package.json', ...LOCKFILES],
  tracedToCommands: LOCKFILES,
  // Its provider also reads the commands of other languages' suites.
  isUsedIn: () => true,
  load: () => import('./index.js'),
  loadFaults: () => import(/* webpackChunkName: 'faults' */ './faults.js'),
  loadEdits: () => import('./edits/index.js'),
};
