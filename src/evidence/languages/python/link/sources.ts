import { extensionOf } from '../../../../util/paths.js';
import { progress } from '../../../../util/progress.js';
import type { Tree } from '../../../../git/tree.js';
import { isCython, isInstalled, isSource } from '../files.js';
import { decodeSource } from '../syntax/decode.js';
import { parseModule } from '../syntax/parse.js';
import type { Module } from '../syntax/tree.js';

export const MAX_PYTHON_BYTES = 4_000_000;

/** An executable with no extension may be a script. */
function mayBeScript(tree: Tree, path: string): boolean {
  return tree.entry(path)?.kind === 'executable' && extensionOf(path) === '' && !isInstalled(path);
}

const PYTHON_SHEBANG = /^#!.*\b(python|uv run)/;
const CYTHON_IMPORT =
  /(?:^|[:;])[ \t]{0,200}((?:from[ \t]+[\w.]+[ \t]*)?\bimport\b[ \t]*(?:\([\w\s,]{1,5000}\)|[\w*](?:[\w., \t]|\\\n)*))|\n/gm;

/** Of Cython, only Python's imports are read, each on its line. */
function importLines(source: string): string {
  const found = source.replace(/#.*/g, '').matchAll(CYTHON_IMPORT);
  return Array.from(found, ([whole, statement]) => (statement === undefined ? whole : `${statement};`)).join('');
}

function unread(path: string, detail: string): Module {
  return { ...parseModule(path, ''), broken: { line: 1, detail } };
}

function readModule(path: string, bytes: Buffer): Module {
  if (bytes.length > MAX_PYTHON_BYTES) return unread(path, `is larger than ${MAX_PYTHON_BYTES / 1e6} MB`);
  const { value: source, error } = decodeSource(bytes);
  if (error !== undefined) return unread(path, error);
  return parseModule(path, isCython(path) ? importLines(source) : source);
}

export async function readSources(tree: Tree): Promise<Map<string, Module>> {
  // A link makes a module of a file of any name.
  const linked = new Set(tree.symlinks.filter(isSource).map((link) => tree.follow(link).path));
  const isModule = (path: string): boolean => isSource(path) || isCython(path) || linked.has(path);
  const wanted = tree.paths.filter((path) => tree.isFile(path) && (isModule(path) || mayBeScript(tree, path)));
  const scripts = new Set<string>();
  const onFile = (path: string, bytes: Buffer): void => {
    if (!isModule(path) && PYTHON_SHEBANG.test(bytes.toString('latin1', 0, 200))) scripts.add(path);
  };
  // A program that is too large to load is no script.
  await tree.load(wanted, onFile, () => undefined);
  return new Map(
    wanted
      .filter((path) => isModule(path) || scripts.has(path))
      .map((path, done, { length }) => {
        progress('Parsing Python', done, length);
        return [path, tree.derive(path, readModule, (kept) => !kept.scope.isAltered)];
      }),
  );
}
