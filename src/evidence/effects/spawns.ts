// Effects that run other code: a script by its path, or a program.
import type { Tree } from '../../git/tree.js';
import { groupBy, memoizedBy } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { ANY, CWD, ELSEWHERE, isAnchored, isExact, resolveText, showText } from '../../util/path-text.js';
import { programName } from '../../util/shell/commands.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { textBehind } from '../files/linked-files.js';
import { isTestFile } from '../files/test-side.js';
import { kindOfProgram } from '../languages/programs.js';
import type { Spawn } from './effect.js';
import { linkFile, linkPattern } from './files.js';
import { addBoundary, type Origin } from './origin.js';
import { placesOf } from './places.js';
import { isSelfContained, loadsNothing } from './shell.js';

/** Windows adds these to a command's name. */
const ENDINGS = ['', '.bat', '.cmd', '.exe'];

/**
 * The tracked files that a command may start, since a build may install one and a test may put its folder on the PATH.
 * Neither a shebang nor a mode is asked for: a shell runs a script that has none, and installers set the mode.
 */
function scriptsNamed(tree: Tree, command: string): string[] {
  return ENDINGS.flatMap((ending) => tree.named(command + ending)).filter((path) => isFileAt(tree, path));
}

function isFileAt(tree: Tree, place: string): boolean {
  return tree.isFile(tree.follow(place).path);
}

function linkScript(origin: Origin, place: string): boolean {
  const { rules } = origin;
  if (rules.linkScript) return rules.linkScript(origin, place);
  return linkFile(origin, place, 'run') && rules.isSource(rules.tree.follow(place).path);
}

/** `guess` is for a pattern's matches. */
export function linkRun(origin: Origin, text: string, guess = false): void {
  const boundary = (detail: string): void => addBoundary(origin, 'runtime-load', 'code', detail);
  if (text.startsWith(ELSEWHERE)) return boundary('runs code from a temporary folder');
  const outcomes = placesOf(origin, text).map((place) =>
    isExact(place) ? linkScript(origin, place) : linkPattern(origin, place, 'load', guess),
  );
  if (isExact(text)) {
    if (!outcomes.includes(true)) boundary(`runs ${showText(text)}, which is no source file of the repository`);
  } else if (outcomes.length === 0 || outcomes.includes(false)) boundary('loads code from a computed path');
}

// Each `follow` links what it finds, and says whether that is all that runs of the repository.

function followShell(origin: Origin, text: string): boolean {
  for (const word of new Set(text.split(/[^\w.-]+/))) origin.rules.linkProgram?.(origin, word);
  return isSelfContained(text);
}

function followFiles(origin: Origin, places: readonly string[]): boolean {
  const { tree, readsShell = false } = origin.rules;
  const follow = (place: string): boolean => {
    if (origin.rules.isSource(tree.follow(place).path)) return linkScript(origin, place);
    linkFile(origin, place, 'run');
    // A wrapper that has a tool's name, such as `gradlew`, stands for the tool.
    const mayBeShell = readsShell && !kindOfProgram(programName(place)) && !ecosystemOfSource(place);
    return mayBeShell && followShell(origin, textBehind(tree, place));
  };
  return !places.map(follow).includes(false);
}

function filesAt(origin: Origin, text: string, cwd: string): string[] {
  return placesOf(origin, resolveText([cwd, text])).filter((place) => isFileAt(origin.rules.tree, place));
}

function followArguments(origin: Origin, isShell: boolean, args: readonly string[], cwd: string): boolean {
  const words = args.filter((word) => !/^(-|\/c$)/i.test(word));
  const [script = ''] = words;
  if (script.startsWith(ELSEWHERE)) return true;
  const files = filesAt(origin, script, cwd);
  if (files.length > 0) return followFiles(origin, files);
  if (!isShell) return loadsNothing(args);
  const [command = ''] = script.split(' ');
  const isLineKnown = followShell(origin, `${words.join(' ')} `);
  return followFiles(origin, scriptsNamed(origin.rules.tree, command)) && isLineKnown;
}

export function addSpawnBoundary(origin: Origin, program: string, tool = program): void {
  addBoundary(origin, 'subprocess', 'code', `runs ${showText(program)}, which may load any file`, { program: tool });
}

/** The scripts that have a name such as `git-foo`, by the word before its first dash. */
const dashedScripts = memoizedBy((tree: Tree) =>
  groupBy(
    tree.paths
      .filter((path) => tree.entry(path)?.kind === 'executable' || /(^|\/)(bin|libexec|scripts?)\//.test(path))
      .map(nameOf)
      .filter((name) => /^\w+-[\w-]+$/.test(name)),
    (name) => name.replace(/-.*/, ''),
  ),
);

/** Where the arguments are not known: the words of the line, and each script that a test names or a helper may be given. */
function subcommandsAt({ rules: { tree }, path, line = 0 }: Origin, program: string): string[] {
  const text = textBehind(tree, path);
  const scripts = (dashedScripts(tree).get(program) ?? []).map((name) => name.slice(program.length + 1));
  const words =
    text
      .split('\n', line)
      .at(-1)
      ?.slice(0, 200)
      .match(/[\w-]+/g) ?? [];
  return [...words, ...scripts.filter((word) => !isTestFile(path) || text.includes(word))];
}

/** `git foo` starts `git-foo`, as many programs do for a command that they do not know. */
function linkSubcommands(origin: Origin, program: string, args?: readonly string[]): void {
  if (!/^\w+$/.test(program)) return;
  for (const word of new Set(args?.every(isExact) ? args : [...(args ?? []), ...subcommandsAt(origin, program)])) {
    if (!/^\w[\w-]*$/.test(word)) continue;
    const name = `${program}-${word}`;
    if (origin.rules.linkProgram?.(origin, name)) continue;
    if (!followFiles(origin, scriptsNamed(origin.rules.tree, name))) addSpawnBoundary(origin, name);
  }
}

export function linkSpawn(origin: Origin, { text, args, cwd = CWD, tool }: Omit<Spawn, 'kind' | 'line'>): void {
  const { rules } = origin;
  linkSubcommands(origin, programName(text), args);
  if (rules.linkProgram?.(origin, text, args)) return;
  const isComputedLine =
    kindOfProgram(programName(text)) === 'shell' && args?.length === 2 && /^[-/]c\uE000$/i.test(args.join(''));
  if (!isExact(text) || text.startsWith(ELSEWHERE) || isComputedLine) {
    const program = isComputedLine ? ANY : text;
    return addBoundary(origin, 'subprocess', 'code', 'starts a program whose name is computed', { program });
  }
  if (isAnchored(text) || /^[^/].*\//s.test(text)) {
    const files = filesAt(origin, text, cwd);
    if (files.length === 0) linkRun(origin, resolveText([cwd, text]));
    else if (!followFiles(origin, files)) addSpawnBoundary(origin, text);
    return;
  }
  const name = programName(text);
  const kind = kindOfProgram(name);
  const isFollowed =
    rules.readsShell && args && (kind === 'shell' || kind === 'interpreter')
      ? followArguments(origin, kind === 'shell', args, cwd)
      : followFiles(origin, scriptsNamed(rules.tree, text)) && !kind && !rules.installsProgram?.(name);
  if (!isFollowed) addSpawnBoundary(origin, name, tool);
}
