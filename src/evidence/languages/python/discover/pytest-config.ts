// pytest's settings, from whichever file it would take them.
import { isRecord } from '../../../../util/collections.js';
import { inFolder } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { textBehind } from '../../../files/linked-files.js';
import { stringsAt, tableAt, valueAt, type Table } from '../../../../util/formats/tables.js';
import { readDocument } from '../project/documents.js';

export interface PytestConfig {
  path: string;
  folder: string;
  settings: Table;
  /** Why the file cannot be read. */
  error?: string;
}

/** In the order that pytest looks, each with the table that holds its settings. */
const SECTIONS: Record<string, string[][]> = {
  'pytest.toml': [['pytest']],
  '.pytest.toml': [['pytest']],
  'pytest.ini': [['pytest']],
  '.pytest.ini': [['pytest']],
  'pyproject.toml': [
    ['tool', 'pytest', 'ini_options'],
    ['tool', 'pytest'],
  ],
  'tox.ini': [['pytest']],
  'setup.cfg': [['tool:pytest']],
};

export const PYTEST_FILES = Object.keys(SECTIONS);

export function pytestConfigIn(tree: Tree, folder: string): PytestConfig | undefined {
  for (const [name, sections] of Object.entries(SECTIONS)) {
    const path = inFolder(folder, name);
    if (!tree.has(path)) continue;
    const { value: document, error } = readDocument(tree, path);
    const section = sections.find((keys) => isRecord(valueAt(document, ...keys)));
    // pytest's own files count even when they are empty.
    if (section || name.includes('pytest') || (!document && textBehind(tree, path).includes('pytest')))
      return { path, folder, settings: section ? tableAt(document, ...section) : {}, error };
  }
  return undefined;
}

export function shlexSplit(text: string): string[] {
  return (text.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs) ?? []).map((word) =>
    word.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs, '$1$2$3'),
  );
}

/** A list setting. One string is split as a shell would; the items of a TOML list stay whole. */
export function listSetting(settings: Table, key: string): string[] | undefined {
  const value = settings[key];
  return value === undefined ? undefined : typeof value === 'string' ? shlexSplit(value) : stringsAt(value);
}

/** The values of `--flag value`, `--flag=value` and `-fvalue`. */
export function flagValues(words: readonly string[], ...flags: string[]): string[] {
  return flags.flatMap((flag) =>
    words.flatMap((word, at) => {
      if (word === flag) return words[at + 1] ?? [];
      const prefix = flag.startsWith('--') ? `${flag}=` : flag;
      return word.startsWith(prefix) ? word.slice(prefix.length) : [];
    }),
  );
}

/** The settings, with those that `-o` overrides among `flags`. */
export function overridden(settings: Table, flags: readonly string[]): Table {
  const pairs = flagValues(flags, '-o', '--override-ini').map((pair) => [
    pair.split('=', 1)[0],
    pair.replace(/^[^=]*=/, ''),
  ]);
  return { ...settings, ...(Object.fromEntries(pairs) as Table) };
}
