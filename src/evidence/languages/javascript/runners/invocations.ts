// Finds where package scripts, and suites' commands, start a test runner.
import { joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { commandOf, ENV_SETTERS, programName, shellLine, type Command } from '../../../../util/shell/commands.js';
import type { Manifest } from '../resolve/workspace.js';
import { hasFlag, parseArguments } from './arguments.js';
import { ava } from './ava.js';
import { borp } from './borp.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { playwright } from './playwright.js';
import type { Invocation, Tool } from './runner.js';
import { expandLine, expandScript, isDelegation, isForPeople, MANAGERS } from './scripts.js';
import { vitest } from './vitest.js';

export const TOOLS: readonly Tool[] = [vitest, jest, mocha, nodeTest, playwright, borp, ava];

export const METERS = ['c8', 'nyc'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...MANAGERS, 'npx', 'pnpx', 'bunx', ...METERS];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];

/** Sorts the words up to the runner's own program into variables, a meter and the launcher. */
function startOf({ env, words: all }: Command): Pick<Invocation, 'env' | 'meter' | 'launcher'> {
  const setter = all.findIndex((word) => ENV_SETTERS.includes(word));
  const set = commandOf(setter < 0 ? [] : all.slice(setter));
  const words = setter < 0 ? all : [...all.slice(0, setter), ...set.words];
  const indexOf = (names: readonly string[]): number =>
    words.findIndex((word, at) => names.includes(programName(word)) || at === words.length - 1);
  const [meter, launcher] = [indexOf(METERS), indexOf(LAUNCHERS)];
  const inner = words.findIndex((word, at) => at > meter && ['npx', 'bunx', ...MANAGERS].includes(word));
  return {
    env: { ...env, ...set.env },
    meter: meter < launcher ? words.slice(meter, inner < 0 ? launcher : Math.min(inner, launcher)) : undefined,
    launcher: words.slice(launcher),
  };
}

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
      const args = parseArguments(words.slice(at + start), tool, isPath);
      return { tool, folder, args, ...startOf({ env, words: words.slice(0, at + 1) }) };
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

/** Writes out the script in `nyc npm test`, where that only starts a runner. Any other call stays an unknown program. */
export function throughMeters(tree: Tree, commands: Command[], manifest: Manifest | undefined): Command[] {
  if (!manifest || commands.some(({ words }) => words[0] === 'cd')) return commands;
  return commands.map((command) => {
    const names = command.words.map(programName);
    const meter = names.findIndex((name) => METERS.includes(name));
    const call = names.findIndex((name, at) => at > meter && MANAGERS.includes(name));
    if (meter < 0 || call < 0 || !WRAPPERS.includes(names[0] ?? '') || invocationOf(tree, command, manifest.folder))
      return command;
    const [inner, ...others] = expandLine(shellLine(command.words.slice(call)), manifest);
    if (!inner || others.length > 0 || !invocationOf(tree, inner, manifest.folder)) return command;
    return { env: { ...command.env, ...inner.env }, words: [...command.words.slice(0, call), ...inner.words] };
  });
}

export function passesWithNoTests({ args }: Invocation): boolean {
  return hasFlag(args, '--passWithNoTests', '--pass-with-no-tests');
}

/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name: string): number {
  return isForPeople(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}

/** One that chains others comes after them. */
export function scriptsByRank(manifest: Manifest): string[] {
  const length = (name: string): number => expandScript(name, manifest).length;
  return Object.keys(manifest.scripts).sort((a, b) => rank(a) - rank(b) || length(a) - length(b));
}

export function scriptInvocations(tree: Tree, manifest: Manifest): Invocation[] {
  return scriptsByRank(manifest).flatMap((script) =>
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
