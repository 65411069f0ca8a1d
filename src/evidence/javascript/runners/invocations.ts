// Finds where package scripts, and suites' commands, start a test runner.
import { joinPath } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Manifest } from '../resolve/workspace.js';
import { commandsOf, programName, type Command } from '../../shell.js';
import { parseArguments } from './arguments.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { playwright } from './playwright.js';
import type { Invocation, Tool } from './runner.js';
import { vitest } from './vitest.js';

export const TOOLS: readonly Tool[] = [vitest, jest, mocha, nodeTest, playwright];

/** The scripts that installing runs, with their `pre` scripts. */
export const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];

export const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...MANAGERS, 'npx', 'pnpx', 'bunx', 'c8', 'nyc'];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];

function invocationOf(tree: Tree, { words, env }: Command, folder: string): Omit<Invocation, 'before'> | undefined {
  const first = programName(words[0] ?? '');
  const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
  if (isDelegation(words) || (MANAGERS.includes(first) && ['add', 'install', 'i'].includes(words[1] ?? '')))
    return undefined;
  const isPath = (word: string): boolean =>
    /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder(joinPath(folder, word) ?? '\0');
  for (let at = 0; at < (isWrapped ? words.length : 1); at++) {
    for (const tool of TOOLS) {
      const start = tool.argumentsStart(words.slice(at));
      if (start === undefined) continue;
      const launcher = words.slice(LAUNCHERS.includes(first) ? 0 : at, at + 1);
      return { tool, folder, env, launcher, args: parseArguments(words.slice(at + start), tool.valueFlags, isPath) };
    }
  }
  return undefined;
}

export function invocationsIn(tree: Tree, commands: readonly Command[], start: string): Invocation[] {
  let folder = start;
  return commands.flatMap((command, index) => {
    if (command.words[0] === 'cd') folder = joinPath(folder, command.words[1] ?? '') ?? folder;
    const found = invocationOf(tree, command, folder);
    return found ? [{ ...found, before: commands.slice(0, index) }] : [];
  });
}

/** The scripts of the same package that a command runs. */
export function scriptsCalled(
  { words: [program = '', ...words] }: Command,
  { scripts }: Manifest,
): { names: string[]; args: string[] } {
  const all = Object.keys(scripts);
  const named = (word: string): string[] => {
    const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/
      .exec(word)
      ?.slice(1)
      .find((group) => group !== undefined);
    return all.filter((name) => (prefix === undefined ? name === word.replace(/^npm:/, '') : name.startsWith(prefix)));
  };
  if (['run-s', 'run-p', 'npm-run-all', 'concurrently'].includes(program))
    return { names: words.flatMap(named), args: [] };
  if (![...MANAGERS, 'node'].includes(program) || isDelegation([program, ...words])) return { names: [], args: [] };
  const at = words.findIndex((word) => !word.startsWith('-') && word !== 'run' && word !== 'run-script');
  const runsScript = program === 'node' ? words.includes('--run') : program !== 'bun' || words.includes('run');
  return { names: runsScript ? named(words[at] ?? '') : [], args: words.slice(at + 1).filter((word) => word !== '--') };
}

/** Whether a command hands a task on to the workspace's packages. */
export function isDelegation([program = '', ...words]: readonly string[]): boolean {
  if (['turbo', 'nx', 'lerna', 'lage', 'wsrun', 'rush', 'moon'].includes(program)) return true;
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  return (
    MANAGERS.includes(program) &&
    own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word))
  );
}

/** The commands that a line comes down to, with the package's own scripts and their `pre` scripts written out. */
export function expandLine(line: string, manifest: Manifest | undefined, callers: readonly string[] = []): Command[] {
  return commandsOf(line).flatMap((command) => {
    const { names, args } = manifest ? scriptsCalled(command, manifest) : { names: [], args: [] };
    const fresh = names.filter((name) => !callers.includes(name));
    if (!manifest || fresh.length === 0 || callers.length > 8) return [command];
    return fresh.flatMap((name) =>
      expandScript(name, manifest, callers).map(({ env, words }, index, { length }) => ({
        env: { ...command.env, ...env },
        words: index === length - 1 ? [...words, ...args] : words,
      })),
    );
  });
}

export function expandScript(name: string, manifest: Manifest, callers: readonly string[] = []): Command[] {
  return [`pre${name}`, name].flatMap((script) =>
    callers.includes(script) ? [] : expandLine(manifest.scripts[script] ?? '', manifest, [...callers, name, script]),
  );
}

/** A script that repeats another for use at a keyboard. */
export function isForPeople(name: string): boolean {
  return /watch|dev|debug|\bui\b|update|cov/.test(name);
}

/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name: string): number {
  return isForPeople(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}

export function scriptInvocations(tree: Tree, manifest: Manifest): Invocation[] {
  return Object.keys(manifest.scripts)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((script) =>
      invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({ ...found, script })),
    );
}

/** A runner that no script starts, but that has a config or is a dependency here. */
export function impliedInvocations(tree: Tree, folder: string, manifest: Manifest | undefined): Invocation[] {
  return TOOLS.filter(
    (tool) =>
      tool.configNames.some((name) => tree.has(joinPath(folder, name) ?? name)) ||
      manifest?.fields?.[tool.name] !== undefined ||
      manifest?.dependencies.has(tool.package ?? ''),
  ).map((tool) => ({ tool, folder, launcher: [tool.name], args: { flags: [], positionals: [] }, env: {}, before: [] }));
}
