// What the common programs in package scripts do.
import { programName, type Command } from '../../../../util/shell/commands.js';
import { METERS, TOOLS } from '../runners/invocations.js';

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

const COVERAGE_REPORT = /(^|[/=])coverage\/|lcov|codecov|coveralls|check-?coverage|coverage-?(check|threshold)/i;
const HOUSEKEEPING = ['rm', 'rimraf', 'del', 'mkdir', 'mkdirp', 'cp', 'mv', 'touch', 'chmod', 'cd'];

export function programOf({ words }: Command): string {
  return programName(words.find((word) => !/^(-|\w+=|(npx|pnpm|yarn|bunx|exec|cross-env)$)/.test(word)) ?? '');
}

/** It only finds errors by reading code, so tests do not need it to have run. */
export function isChecker(command: Command): boolean {
  const program = programOf(command);
  if (TYPE_CHECKERS.includes(program)) return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
  return [...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program);
}

export function startsRunner({ words }: Command): boolean {
  return TOOLS.some((tool) => words.some((_, at) => tool.argumentsStart(words.slice(at)) !== undefined));
}

export function onlyPrints({ words: [program = ''] }: Command): boolean {
  return ['echo', 'printf', 'date', 'pwd', 'true', 'clear'].includes(program);
}

/** It moves files about, and judges none. */
function isHousekeeping(command: Command): boolean {
  return HOUSEKEEPING.includes(programOf(command));
}

/** Whether its failure says something of the code. A placeholder such as `echo none && exit 1` does not. */
export function checksAnything(command: Command): boolean {
  return !onlyPrints(command) && !isHousekeeping(command) && programOf(command) !== 'exit';
}

/** It reports on, uploads or judges what an earlier step measured. */
export function readsCoverage(command: Command): boolean {
  if (isChecker(command) || isHousekeeping(command)) return false;
  const isMeter = METERS.includes(programOf(command)) && command.words.some((word) => /^(report|merge)$/.test(word));
  return isMeter || command.words.some((word) => COVERAGE_REPORT.test(word));
}

/** It is known to start no package script. */
export function isSelfContained(command: Command): boolean {
  const known = [...LINTERS, ...FORMATTERS, ...TYPE_CHECKERS, ...COMPILERS, ...TOOLS.map(({ name }) => name)];
  return [...known, ...PLAIN_PROGRAMS, 'tsx', 'vite', 'webpack', 'next', ...METERS].includes(programOf(command));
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
