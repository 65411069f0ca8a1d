// Steps of a package script, as a line that works outside of one. No line written here can fetch a package.
import { relativePath } from '../../../../util/paths.js';
import { shellLine, type Command } from '../../../../util/shell/commands.js';
import type { PackageManager, Workspace } from '../resolve/workspace.js';
import { MANAGERS } from '../runners/scripts.js';
import type { Step } from './step.js';

const EXEC: Record<PackageManager, string> = {
  npm: 'npx --no-install',
  pnpm: 'pnpm exec',
  yarn: 'yarn',
  bun: 'bunx --no-install',
};

/** They are never a package's command, and do not look for one. */
const ON_PATH = [...MANAGERS, 'node', 'deno', 'docker', 'git', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'cat', 'echo'];
const FETCHERS = ['npx', 'pnpx', 'bunx'];
/** Commands whose package has another name. */
const PACKAGES: Record<string, string> = { tsc: 'typescript', _mocha: 'mocha', dotenvx: '@dotenvx/dotenvx' };

function isDeclared(workspace: Workspace, program: string): boolean {
  return (
    workspace.mayProvide(program) || (Object.hasOwn(PACKAGES, program) && workspace.declares(PACKAGES[program] ?? ''))
  );
}

/** Whether a command would download its program if that were not installed, and nothing declares it. */
export function mayFetch(workspace: Workspace, { words }: Command): boolean {
  return words.some((word, at) => {
    const next = words[at + 1] ?? '';
    if (MANAGERS.includes(word)) return ['dlx', 'x'].includes(next) || (word === 'npm' && next === 'exec');
    return FETCHERS.includes(word) && !isDeclared(workspace, next);
  });
}

/** For a test runner and what launches it, which are packages' commands unless they are Node or the system's. */
export function installedCommand(workspace: Workspace, folder: string, written: readonly string[]): string {
  const words = written.filter((word) => !FETCHERS.includes(word));
  const [program = ''] = words;
  if (program === 'xvfb-run' && !words.some((word) => ON_PATH.includes(word)))
    return `${shellLine(words.slice(0, -1))} ${installedCommand(workspace, folder, words.slice(-1))}`;
  const isFound = ON_PATH.includes(program) || program === 'xvfb-run' || program.includes('/');
  return isFound ? shellLine(words) : `${EXEC[workspace.managerAt(folder)]} ${shellLine(words)}`;
}

/** Any other program may be a package's or the system's, and is looked for as a script would, on its PATH. */
function anyCommand(workspace: Workspace, folder: string, written: readonly string[]): string {
  const words = FETCHERS.includes(written[0] ?? '') ? written.slice(1) : written;
  const [program = ''] = words;
  const [text, manager] = [words.join(' '), workspace.managerAt(folder)];
  if (ON_PATH.includes(program)) return text;
  if (manager === 'yarn') return `yarn exec -- ${text}`;
  if (manager === 'pnpm' || isDeclared(workspace, program)) return `${EXEC[manager]} ${text}`;
  // Given a name that is not installed, npx asks the registry even when it may not install.
  return manager === 'npm' ? `${EXEC.npm} -c ${shellLine([text])}` : `bun run ${text}`;
}

/** A project that has cross-env means its scripts to work under cmd.exe too. */
export function withVariables(workspace: Workspace, folder: string, env: Step['env'], command: string): string {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${shellLine([value])}`);
  const setter =
    settings.length > 0 && workspace.declares('cross-env') ? [installedCommand(workspace, folder, ['cross-env'])] : [];
  return [...setter, ...settings, command].join(' ');
}

function stepText(workspace: Workspace, { written, env, folder }: Step, given: Step['env']): string {
  const own = Object.fromEntries(Object.entries(env).filter(([name, value]) => given[name] !== value));
  const commands = written.map((words) => {
    const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
    const command = withVariables(workspace, folder, own, anyCommand(workspace, folder, words.slice(start)));
    return [...words.slice(0, start), command].join(' ');
  });
  return commands.join(' | ');
}

/** A step, or a command that is ready to run in the line's own folder. */
export type Part = Step | string;

/** For a shell that starts in `folder` and has the variables `given`. */
export function commandLine(
  workspace: Workspace,
  folder: string,
  parts: readonly Part[],
  given: Step['env'] = {},
): string {
  let here = folder;
  const texts = parts.flatMap((part) => {
    const [from, to] = [here, typeof part === 'string' ? folder : part.folder];
    here = to;
    const text = typeof part === 'string' ? part : stepText(workspace, part, given);
    return from === to ? text : [`cd ${shellLine([relativePath(from, to)])}`, text];
  });
  return texts.join(' && ');
}
