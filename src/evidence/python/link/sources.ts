import { extensionOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isCython, isInstalled, isSource } from '../files.js';
import { decodeSource } from '../syntax/decode.js';
import { parseModule } from '../syntax/parse.js';
import type { Module } from '../syntax/tree.js';

const LARGEST = 4_000_000;

/** An executable with no extension may be a script. */
function mayBeScript(tree: Tree, path: string): boolean {
  return tree.entry(path)?.kind === 'executable' && extensionOf(path) === '' && !isInstalled(path);
}

/** Of Cython, only the lines that are Python's imports are read. */
function importLines(source: string): string {
  return source.replace(/^[ \t]*((?:from [\w.]+ )?import (?:\([^)]{0,5000}\)|[\w., *]+))|[^\n]+/gm, '$1');
}

function readSource(path: string, bytes: Buffer): Module | undefined {
  if (extensionOf(path) === '' && !/^#!.*\b(python|uv run)/.test(bytes.toString('latin1', 0, 200))) return undefined;
  const source = bytes.length > LARGEST ? undefined : decodeSource(bytes);
  return parseModule(path, source !== undefined && isCython(path) ? importLines(source) : source);
}

export async function readSources(tree: Tree, paths: readonly string[]): Promise<Map<string, Module>> {
  const wanted = paths.filter(
    (path) => tree.isFile(path) && (isSource(path) || isCython(path) || mayBeScript(tree, path)),
  );
  await tree.load(wanted);
  const sources = new Map<string, Module>();
  for (const path of wanted) {
    const module = tree.derive(path, readSource, (kept) => !kept?.scope.isAltered);
    if (module) sources.set(path, module);
  }
  return sources;
}
