// What the common programs in package scripts do.
import { programName, shellLine, type Command } from '../../shell.js';
import type { PackageManager } from '../resolve/workspace.js';
import { TOOLS } from '../runners/invocations.js';

const LINTERS = ['eslint', 'oxlint', 'xo', 'standard', 'stylelint', 'tslint'];
const FORMATTERS = ['prettier', 'biome', 'oxfmt', 'dprint', 'cspell', 'markdownlint', 'knip', 'publint', 'attw'];
const TYPE_CHECKERS = ['tsc', 'tsgo', 'vue-tsc', 'svelte-check', 'flow'];
const COMPILERS = [
  'tsup',
  'tsdown',
  'rollup',
  'rolldown',
  'esbuild',
  'swc',
  'babel',
  'ncc',
  'unbuild',
  'microbundle',
  'rimraf',
  'rm',
];

const PLAIN_PROGRAMS = ['node', 'echo', 'exit', 'true', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'cat', 'chmod', 'git'];

const EXEC = { npm: ['npx'], pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] };
const ON_PATH = [
  'node',
  'npm',
  'npx',
  'pnpm',
  'yarn',
  'bun',
  'bunx',
  'deno',
  'xvfb-run',
  'sh',
  'bash',
  'make',
  'rm',
  'cp',
  'mkdir',
  'docker',
];

/** Commands from a package script, as a line that works outside of one. */
export function commandLine(manager: PackageManager, commands: readonly (readonly string[])[]): string {
  const isFound = ([program = '']: readonly string[]): boolean => ON_PATH.includes(program) || program.includes('/');
  return commands.map((words) => shellLine(isFound(words) ? words : [...EXEC[manager], ...words])).join(' && ');
}

export function programOf({ words }: Command): string {
  return programName(words.find((word) => !/^(-|(npx|pnpm|yarn|bunx|exec)$)/.test(word)) ?? '');
}

/** It only finds faults, so tests do not need it to have run. */
export function isChecker(command: Command): boolean {
  const program = programOf(command);
  if (TYPE_CHECKERS.includes(program)) return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
  return (
    [...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program) ||
    TOOLS.some((tool) => command.words.some((_, at) => tool.argumentsStart(command.words.slice(at)) !== undefined))
  );
}

/** It is known to start no package script. */
export function isSelfContained(command: Command): boolean {
  const known = [...LINTERS, ...FORMATTERS, ...TYPE_CHECKERS, ...COMPILERS, ...TOOLS.map(({ name }) => name)];
  return [...known, ...PLAIN_PROGRAMS, 'tsx', 'vite', 'webpack', 'next', 'c8', 'nyc'].includes(programOf(command));
}

/** It is no package's command, and starts none unless a script that it is given does. */
export function isPlain(command: Command): boolean {
  return PLAIN_PROGRAMS.includes(programOf(command));
}

export function isTypeChecker(command: Command): boolean {
  return TYPE_CHECKERS.includes(programOf(command));
}

/** It reads code, and prose only where code imports it. */
export function ignoresProse(command: Command, hasProsePlugin: boolean): boolean {
  return [...TYPE_CHECKERS, ...COMPILERS, ...(hasProsePlugin ? [] : LINTERS)].includes(programOf(command));
}

export function editsOrWatches({ words }: Command): boolean {
  return words.some((word) => /^--(fix|write|watch)$/.test(word));
}
