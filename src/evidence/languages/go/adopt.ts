// A project's own `go test` or gotestsum, as a suite.
import { ANY } from '../../../util/path-text.js';
import { inFolder, isWithin, joinPath, relativePath } from '../../../util/paths.js';
import type { Adoption, OwnCommand } from '../../provider.js';
import {
  flagAmong,
  NOT_ONE_COMMAND,
  PACKAGES,
  readCommand,
  startsTool,
  takeFlag,
  type Word,
} from '../compiled/command.js';
import type { Module, Modules } from './modules.js';

const SWITCH =
  /^--?(a|asan|benchmem|buildvcs|cover|failfast|fullpath|json|linkshared|modcacherw|msan|race|short|trimpath|v|work|x)$/;
const UNFOLLOWED = ['C', 'c', 'o', 'fuzz', 'modfile', 'overlay', 'raw-command'].flatMap((name) => [
  `-${name}`,
  `--${name}`,
]);

const isGotestsum = (word = ''): boolean => /(^|\/)gotestsum(@.*|\.exe)?$/.test(word);
const isTest = ([verb, program]: string[]): boolean =>
  verb === 'test' || ((verb === 'tool' || verb === 'run') && isGotestsum(program));

/** The words that are no flag, and no flag's value. */
function positionals(args: readonly Word[]): Word[] {
  const end = args.findIndex(({ value }) => /^--?args$/.test(value));
  const takesValue = (flag = ''): boolean => /^-[^=]+$/.test(flag) && flag !== '--' && !SWITCH.test(flag);
  return (end < 0 ? args : args.slice(0, end)).filter(
    ({ value }, index) => !value.startsWith('-') && !takesValue(args[index - 1]?.value),
  );
}

/** As an entry of `only`. Undefined for a pattern that is not a folder or a tree of the module. */
function entryFor(pattern: string, cwd: string, { folder, file: { module = '' } }: Module): string | undefined {
  const stem = pattern.replace(/\/\.\.\.$/, '');
  if (stem.includes('...') || stem.includes(ANY)) return undefined;
  const imported = module !== '' && isWithin(module, stem) ? inFolder(folder, relativePath(module, stem)) : undefined;
  const place = stem.startsWith('.') ? joinPath(cwd, stem) : imported;
  if (place === undefined) return undefined;
  return stem === pattern ? place || '.' : inFolder(place, '**');
}

/** The patterns, and the arguments with `{packages}` in their place. */
function withPlaceholder(args: readonly Word[], isWrapped: boolean): { patterns: string[]; args: Word[] } {
  const listed = isWrapped ? takeFlag(args, '--packages') : undefined;
  const dashes = args.findIndex(({ value }) => value === '--');
  const literal = (text: string): Word => ({ written: text, value: text });
  if (listed && listed.values.length > 0) {
    const end = listed.rest.findIndex(({ value }) => value === '--');
    return {
      patterns: listed.values.flatMap((value) => value.trim().split(/\s+/)),
      args: listed.rest.toSpliced(end < 0 ? listed.rest.length : end, 0, literal('--packages'), PACKAGES),
    };
  }
  if (isWrapped && (dashes < 0 || dashes === args.length - 1))
    return { patterns: ['./...'], args: [...args, ...(dashes < 0 ? [literal('--')] : []), PACKAGES] };
  const words = positionals(args.slice(isWrapped ? dashes + 1 : 1));
  // A whole word from the matrix is taken for flags. Whatever packages it adds, they run.
  const named = words.filter(({ value }) => value !== ANY);
  const [first] = named;
  if (!first)
    return {
      patterns: words.length > 0 ? [ANY] : ['.'],
      args: args.toSpliced(isWrapped ? dashes + 1 : 1, 0, PACKAGES),
    };
  return {
    patterns: named.map(({ value }) => value),
    args: args.flatMap((word) => (word === first ? PACKAGES : named.includes(word) ? [] : word)),
  };
}

export function adopt(modules: Modules, { run, cwd }: OwnCommand): Adoption | undefined {
  if (!startsTool(run, /^go$/, isTest) && !startsTool(run, /^gotestsum$/, () => true)) return undefined;
  const command = readCommand(run);
  if (!command || !/^(go|gotestsum)$/.test(command.tool)) return NOT_ONE_COMMAND;
  const flag = flagAmong(command.args, ...UNFOLLOWED);
  if (flag !== undefined) return { why: `With ${flag}, Alibi cannot tell what it builds or runs.` };
  const module = modules.of(cwd);
  if (!module) return { why: 'It does not start inside a Go module.' };

  const { patterns, args } = withPlaceholder(command.args, command.tool !== 'go' || command.args[0]?.value !== 'test');
  const entries = patterns.map((pattern) => entryFor(pattern, cwd, module));
  const isOutside = (entry?: string): boolean =>
    entry === undefined || modules.of(entry.replace(/(^|\/)\*\*$|^\.$/, '')) !== module;
  const odd = patterns.find((_, index) => isOutside(entries[index]));
  if (odd?.includes(ANY)) return { why: 'Its packages are only known when it runs.' };
  if (odd !== undefined) return { why: `The pattern ${odd} is not a folder of the module that it starts in.` };
  const only = entries.flatMap((entry) => entry ?? []);
  const isAll = only.length === 1 && only[0] === inFolder(cwd, '**');
  if (only.some((entry) => entry.endsWith('**') && !isWithin(cwd, entry)))
    return { why: 'It tests a tree of packages outside the folder that it starts in.' };
  return { name: 'go', run: command.withArgs(args), only: isAll ? undefined : only };
}
