// What a package's scripts come down to, through the other scripts that they call.
import { memoizedByKey } from '../../../../util/collections.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import { MAX_SCRIPT_CALLS } from '../limits.js';
import type { Manifest } from '../resolve/manifest.js';

/** The scripts that installing runs. Their hooks run even where they themselves are missing. */
export const INSTALL_SCRIPTS = ['pnpm:devPreinstall', 'install', 'prepublish', 'prepare', 'dependencies'];

export const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];

const DEEPEST_CALL = 4;

const withHooks = (name: string): string[] => [`pre${name}`, name, `post${name}`];

/** The scripts of this package that installing it runs. */
export function installScriptsOf({ scripts }: Manifest): string[] {
  return INSTALL_SCRIPTS.flatMap(withHooks).filter((name) => Object.hasOwn(scripts, name));
}

/** Whether a package manager installs here, and runs those scripts. Yarn does so with no subcommand too. */
export function runsInstallScripts([program = '', ...words]: readonly string[]): boolean {
  if (!MANAGERS.includes(program) || words.includes('--ignore-scripts')) return false;
  const operands = words.filter((word, at) => !word.startsWith('-') && words[at - 1] !== '--cwd');
  return (
    operands.some((word) => /^(i|ci|c?it|(clean-)?install(-(ci-)?test)?|rebuild)$/.test(word)) ||
    (program === 'yarn' && operands.every((word) => /^\d+$/.test(word)))
  );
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

/** Writes out one package's scripts. Where they go too deep or multiply, the call stays, as an unknown program. */
class Expansion {
  private callsLeft = MAX_SCRIPT_CALLS;

  constructor(private readonly manifest: Manifest) {}

  line(line: string, callers: readonly string[]): Command[] {
    return commandsOf(line).flatMap((command) => {
      if (callers.length > 2 * DEEPEST_CALL || this.callsLeft <= 0) return [command];
      const { names, args } = scriptsCalled(command, this.manifest);
      const fresh = names.filter((name) => !callers.includes(name));
      this.callsLeft -= fresh.length;
      if (fresh.length === 0) return [command];
      return fresh.flatMap((name) =>
        this.script(name, callers, args).map(({ env, words }) => ({ env: { ...command.env, ...env }, words })),
      );
    });
  }

  script(name: string, callers: readonly string[], args: readonly string[] = []): Command[] {
    const { scripts } = this.manifest;
    return withHooks(name)
      .filter((script) => Object.hasOwn(scripts, script) && !callers.includes(script))
      .flatMap((script) =>
        this.line(scripts[script] ?? '', [...callers, name, script]).map((command, index, { length }) =>
          script === name && index === length - 1 ? { ...command, words: [...command.words, ...args] } : command,
        ),
      );
  }
}

/** The commands that a line comes down to, with the package's own scripts and their hooks written out. */
export function expandLine(line: string, manifest: Manifest | undefined): Command[] {
  return manifest ? new Expansion(manifest).line(line, []) : commandsOf(line);
}

const expanded = memoizedByKey((manifest: Manifest, name: string) => new Expansion(manifest).script(name, []));

export function expandScript(name: string, manifest: Manifest): readonly Command[] {
  return expanded(manifest, name);
}

/** A script that repeats another for use at a keyboard. */
export function isForPeople(name: string): boolean {
  return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
