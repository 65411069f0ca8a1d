import type { SuiteSetup } from './dispatch.js';

export const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'packages', 'path'] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** `{files}` and its kin, but not the shell's `${files}`. */
export const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');

/** As a suite's `cwd`: the command runs once in each package that has checks to run, or with `{packages}` in each build. */
export const EACH_PACKAGE_FOLDER = '{package}';

/** Whether the command can be told which of the suite's checks to run. */
export function isDivisible({ run = '', cwd }: { run?: string; cwd?: string }): boolean {
  return (
    cwd === EACH_PACKAGE_FOLDER || takesList(run) || usesPlaceholder(run, 'package') || usesPlaceholder(run, 'path')
  );
}

export function usesPlaceholder(command: string, placeholder: Placeholder): boolean {
  return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}

/** Whether one start of the command is given many checks by name. */
export function takesList(command: string): boolean {
  return usesPlaceholder(command, 'files') || usesPlaceholder(command, 'packages');
}

/** The tasks that `{packages}` takes from the projects that do not run. Any other stays as it is written. */
export const GRADLE_TEST_TASKS = ['build', 'check', 'test'];

const LOOP = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/;
const INTERPRETER = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/;

/** Whether the files go to a loop or an interpreter, which find none by themselves. Any other program may. */
export function needsFileList({ run = '' }: Pick<SuiteSetup, 'run'>): boolean {
  return LOOP.test(run) || INTERPRETER.test(run);
}

/** Whether the command is expected to leave a JUnit report. */
export function writesReport({ run = '', env, junit }: Pick<SuiteSetup, 'run' | 'env' | 'junit'>): boolean {
  const asks = (text: string): boolean => usesPlaceholder(text, 'junit') || usesPlaceholder(text, 'reporters');
  return junit !== undefined || [run, ...Object.values(env ?? {})].some(asks);
}

/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
export function openQuote(text: string, shell: 'sh' | 'cmd' = 'sh'): { quote: string; at: number } | undefined {
  const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
  const last = [...text.matchAll(tokens)].at(-1);
  return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}
