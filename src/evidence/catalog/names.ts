// What discovered suites are called.
import type { Suite } from '../../config/config.js';
import { EACH_PACKAGE_FOLDER } from '../../core/dispatch/placeholders.js';
import { foldersUpFrom, isWithin, nameOf } from '../../util/paths.js';

/** They are in many commands and paths, and tell no two apart. */
const COMMON =
  /^(.|tests?|specs?|config|conf|src|[cm]?[jt]sx?|json|py|node|modules|env|run|exec|npx|no|install|files|junit|reporters?|default|true|false|cross)$/;

const asName = (text: string): string => text.replace(/[^\w-]+/g, '-');

export function suiteName(folder: string, name: string): string {
  return folder === '' ? name : `${asName(nameOf(folder)).replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}

/** The deepest folder that holds all of the suite. */
function homeOf({ only = [], cwd = '' }: Suite): string {
  if (cwd !== EACH_PACKAGE_FOLDER) return cwd;
  const shared = foldersUpFrom(only[0] ?? '').find((folder) => only.every((each) => isWithin(folder, each)));
  return shared === '.' ? 'root' : (shared ?? '');
}

/** The words by which it may differ from another, the most telling first. */
function wordsOf(suite: Suite): string[] {
  const { run = '', env = {}, files = [], only = [] } = suite;
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z][a-z\d]*/g) ?? [];
  const settings = Object.entries(env).flatMap(([name, value]) => [value, name]);
  return [
    asName(nameOf(homeOf(suite))).replace(/^-|-$/g, ''),
    ...[...settings, run, ...files, ...only.map(nameOf)].flatMap(words).filter((word) => !COMMON.test(word)),
  ].filter(Boolean);
}

/** Puts `suite` under `name`. When that is taken, it adds a word that tells the two apart, or else a number. */
export function addSuite(suites: Record<string, Suite>, name: string, suite: Suite): void {
  const rival = Object.hasOwn(suites, name) ? suites[name] : undefined;
  const said = new Set([...name.split('-'), ...(rival ? wordsOf(rival) : [])]);
  const own = rival ? wordsOf(suite).filter((word) => !said.has(word)) : [];
  let free = own.map((word) => `${name}-${word}`).find((each) => !Object.hasOwn(suites, each)) ?? name;
  for (let number = 2; Object.hasOwn(suites, free); number++) free = `${name}-${number}`;
  suites[free] = suite;
}
