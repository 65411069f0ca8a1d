// Entries as people write them, ready to paste.
import { Document, isScalar, visit } from 'yaml';
import { CONFIG_PATHS, type Config, type Suite } from '../../config/config.js';
import type { Fix } from './finding.js';
import { escapeGlob } from '../../util/glob/index.js';
import type { DoctorContext } from './context.js';

const LONGEST_LIST = 90;

export function yamlOf(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && list.items.join(', ').length <= LONGEST_LIST;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function entryIn(file: string, value: object): Pick<Fix, 'file' | 'entry'> {
  return { file, entry: file.endsWith('.json') ? `${JSON.stringify(value, null, 2)}\n` : yamlOf(value) };
}

export function configEntry(
  { configFile, tree }: DoctorContext,
  entry: Omit<Config, 'version'>,
): Pick<Fix, 'file' | 'entry'> {
  const isNewFile = configFile === CONFIG_PATHS[0] && !tree.has(configFile);
  return entryIn(configFile, isNewFile ? { version: 1, ...entry } : entry);
}

/** Adds to a suite's files. Declaring one suite ends discovery, so discovered ones are all written out. */
export function filesEntry(context: DoctorContext, name: string, globs: string[]): Pick<Fix, 'file' | 'entry'> {
  const { config, suites, configFile } = context;
  const suite: Suite | undefined = suites[name];
  if (config.checks || !suite) return entryIn(configFile, { checks: { [name]: { files: globs } } });
  return configEntry(context, {
    checks: { ...suites, [name]: { ...suite, files: [...(suite.files ?? []), ...globs] } },
  });
}

/** The config refuses a backslash and white space at either end, so a wildcard stands in for those. */
export function globOf(path: string): string {
  return path
    .split(/\\|^\s|\s$/)
    .map(escapeGlob)
    .join('?');
}

export function folderGlob(folder: string): string {
  return folder === '' ? '**' : `${globOf(folder)}/**`;
}

/** A name for a component or class, which is not among `taken`. */
export function freeName(wish: string, taken: object = {}): string {
  const name = wish.replace(/[^\w-]+/g, '-').replace(/^[^A-Za-z_]+/, '') || 'other';
  let free = name;
  for (let number = 2; Object.hasOwn(taken, free); number++) free = `${name}-${number}`;
  return free;
}
