// Some runners read a file's name as a pattern. Each is given the form that selects exactly that file.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { once } from '../util/collections.js';
import { decodeText, escapeRegExp } from '../util/text.js';
import { attempt } from '../util/errors.js';
import { valueAt } from '../util/formats/tables.js';

export interface ArgumentStyle {
  /** Flags that must precede the files. */
  flags: string[];
  argumentFor(path: string): string;
}

/** The command, with the package script that it runs, if it runs one. */
function withScript(command: string, folder: string): string {
  const name = /\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:-]+)[^&;|]*\{files\}/.exec(command)?.[1];
  if (name === undefined) return command;
  // With no readable manifest the command speaks for itself.
  const manifest = attempt((): unknown => JSON.parse(decodeText(readFileSync(join(folder, 'package.json')))));
  const script = valueAt(manifest, 'scripts', name);
  return typeof script === 'string' ? `${script} ${command.slice(command.indexOf(name))}` : command;
}

function runnerStyle(command: string, root: string, folder: string): ArgumentStyle {
  const expanded = withScript(command, folder);
  const starts = (runner: string): boolean => new RegExp(`(^|[\\s/])${runner}\\s[^&;|]*\\{files\\}`).test(expanded);
  const slashed = (path: string): string => path.split(sep).join('/');
  const plain = (path: string): string => slashed(relative(folder, join(root, path))).replace(/^(?=[-@+!#])/, './');

  if (starts('playwright\\s+test')) return { flags: [], argumentFor: (path) => `${escapeRegExp(`/${path}`)}$` };
  if (starts('jest(\\.js)?'))
    return { flags: starts('--runTestsByPath') ? [] : ['--runTestsByPath'], argumentFor: plain };
  if (!starts('--test')) return { flags: [], argumentFor: plain };
  // From version 21, node:test takes globs, in which a backslash escapes nothing.
  const takesGlobs = once(
    () => Number.parseInt(spawnSync('node', ['--version'], { cwd: folder }).stdout?.toString().slice(1) ?? '') > 20,
  );
  return {
    flags: [],
    argumentFor(path) {
      const name = plain(path).startsWith('./-') ? slashed(join(root, path)) : plain(path);
      return /[[*?{(]/.test(name) && takesGlobs() ? name.replace(/[[*?(]/g, '[$&]').replace(/[{}]/g, '?') : name;
    },
  };
}

/** npm and npx hand arguments to sh, and quote one only if it holds one of these. Brackets are not among them. */
const QUOTED_BY_NPM = /[\s"#$&'()*;<>?\\`|~]/;

function survivingNpm(argument: string, folder: string): string {
  if (!argument.includes('[') || QUOTED_BY_NPM.test(argument)) return argument;
  const expanded = spawnSync('/bin/sh', ['-c', 'printf %s $1', 'sh', argument], { cwd: folder }).stdout?.toString();
  return expanded === argument ? argument : argument.replaceAll('[', '[[]');
}

/** `folder` and `root` are absolute. */
export function argumentStyle(command: string, root: string, folder: string): ArgumentStyle {
  const style = runnerStyle(command, root, folder);
  const passesNpm = process.platform !== 'win32' && /\bnp[mx]\s[^&;|]*\{files\}/.test(command);
  return passesNpm ? { ...style, argumentFor: (path) => survivingNpm(style.argumentFor(path), folder) } : style;
}
