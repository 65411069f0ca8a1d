// The programs that may run the repository's code: each language's own, and those of no language.
import type { Ecosystem } from '../../config/config.js';
import { LANGUAGES } from './all.js';
import type { Programs } from './descriptor.js';

/** They run the commands that their arguments give. */
const SHELLS = ['(ba|da|fi|z)?sh', 'cmd', 'pwsh', 'powershell', 'env', 'sudo', 'xargs', 'timeout', 'nohup', 'nice'];
/** Of languages that Alibi does not read. */
const OTHER_INTERPRETERS = ['ruby', 'perl'];
/** They build or run code of any language. */
const TASK_RUNNERS = ['c?make', 'ninja', 'just', 'task', 'bazel', 'buf', 'docker(-compose)?', 'podman', 'pre-commit'];

const toolsOf = ({ packageTools, otherTools }: Programs): string[] => [
  ...packageTools.map((tool) => tool.replace(/ .*/, '')),
  ...otherTools,
];
const anyOf = (names: readonly string[]): RegExp => new RegExp(`^(${names.join('|')})$`);

export type ProgramKind = 'shell' | 'interpreter' | 'task-runner' | 'tool';

const KINDS: [ProgramKind, RegExp][] = [
  ['shell', anyOf(SHELLS)],
  ['interpreter', anyOf([...OTHER_INTERPRETERS, ...LANGUAGES.flatMap(({ programs }) => programs.interpreters)])],
  ['task-runner', anyOf(TASK_RUNNERS)],
  ['tool', anyOf(LANGUAGES.flatMap(({ programs }) => toolsOf(programs)))],
];

const BY_LANGUAGE = LANGUAGES.map(({ id, programs }) => ({
  id,
  names: anyOf([...programs.interpreters, ...toolsOf(programs)]),
  commands: new RegExp(`(^|[\\s;&|(/\\\\])(${programs.packageTools.join('|')})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`),
}));

/** Undefined for a program that is not known to run any of the repository's code. */
export function kindOfProgram(name: string): ProgramKind | undefined {
  return KINDS.find(([, names]) => names.test(name))?.[0];
}

export function ecosystemOfProgram(name: string): Ecosystem | undefined {
  return BY_LANGUAGE.find(({ names }) => names.test(name))?.id;
}

/** The languages on whose packages a command line works. */
export function ecosystemsOfLine(line: string): Ecosystem[] {
  return BY_LANGUAGE.filter(({ commands }) => commands.test(line)).map(({ id }) => id);
}
