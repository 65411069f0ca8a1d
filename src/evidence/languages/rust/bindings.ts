// Crates that are built for other languages, and the Python modules that they call in turn.
import type { Ecosystem } from '../../../config/config.js';
import type { Tree } from '../../../git/tree.js';
import { builtFrom, type Library } from '../compiled/foreign.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { textBehind } from '../../files/linked-files.js';
import { stringsAt, tableAt } from '../../../util/formats/tables.js';
import { manifestPath, type Crate, type Crates } from './crates.js';
import type { CargoGraph } from './graph.js';

const BINDINGS = new Map<string, Ecosystem>([
  ['pyo3', 'python'],
  ['napi', 'javascript'],
  ['neon', 'javascript'],
  ['wasm-bindgen', 'javascript'],
  ['jni', 'jvm'],
]);
const EXPORTS_TO_C = /\bno_mangle\b|\bexport_name\b/;
const PYTHON_IMPORT = /\bimport(?:_bound|_exception!)?\([^;"]{0,80}"([\w.]+)"/g;

/** `files` are those that are compiled into the crate. */
export function asLibrary(
  tree: Tree,
  { table, dependencies }: Crate,
  files: readonly string[],
  node: string,
): Library[] {
  const lib = tableAt(table, 'lib');
  const names = dependencies.filter(({ isForTests }) => !isForTests).map(({ name }) => name);
  const users = names.flatMap((name) => BINDINGS.get(name) ?? []);
  const isNative = stringsAt(lib['crate-type'] ?? lib['crate_type']).some((type) => /^(cdylib|staticlib)$/.test(type));
  if (names.includes('uniffi')) return [{ node }];
  if (users.length === 0) return isNative ? [{ node }] : [];
  return [files.some((path) => EXPORTS_TO_C.test(textBehind(tree, path))) ? { node } : { node, users }];
}

export function linkPythonImports(
  facts: FactsBuilder,
  tree: Tree,
  { dependencies }: Crate,
  files: readonly string[],
): void {
  for (const path of dependencies.some(({ name }) => name === 'pyo3') ? files : []) {
    for (const [, module = ''] of textBehind(tree, path).matchAll(PYTHON_IMPORT)) {
      const stem = module.replaceAll('.', '/');
      for (const ending of [`/${stem}.py`, `/${stem}/__init__.py`]) {
        const named = tree.named(ending.slice(ending.lastIndexOf('/') + 1));
        for (const to of named.filter((file) => `/${file}`.endsWith(ending)))
          facts.depend(path, { to, kind: 'imports', phase: 'runtime' }, { guess: true });
      }
    }
  }
}

/** A bundler's plugin builds the crate whose manifest is imported, whatever type of crate that names. */
export function linkManifestBuilds(facts: FactsBuilder, crates: Crates, graph: CargoGraph): void {
  for (const { folder, workspace } of crates.all.values()) {
    for (const home of crates.all.has(workspace.folder) ? [folder] : [folder, workspace.folder]) {
      const id = facts.group(builtFrom(manifestPath(home)), `what ${manifestPath(home)} builds`);
      facts.depend(id, { to: graph.node(folder, 'programs'), kind: 'builds' }, { passive: true });
    }
  }
}
