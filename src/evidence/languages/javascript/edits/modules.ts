// Which file a specifier means. The graph has resolved each import, and knows it by its line.
import type { Tree } from '../../../../git/tree.js';
import { ensure, groupBy, memoizedBy, unique } from '../../../../util/collections.js';
import { isRelative } from '../../../../util/path-text.js';
import { folderOf, foldersUpFrom, inFolder, joinPath, withoutExtension } from '../../../../util/paths.js';
import type { Importer, NamePath } from '../../../edits/outline.js';
import type { Facts } from '../../../graph/facts.js';
import { isDeclarationFile, isScanned, SCRIPT_EXTENSIONS } from '../files.js';
import { isPlatformModule } from '../resolve/outside.js';
import { scanFile } from '../scan/scan.js';

const outsideIn = memoizedBy((graph: Facts) => groupBy(graph.outsideImports, ({ path }) => path));
const linkedIn = memoizedBy<Facts, Map<string, Map<string, string[]>>>(() => new Map());

/** The files that the graph links on the specifier's lines. A repeated edge is dropped, so none is no answer. */
function linkedFiles({ path, source }: Importer, graph: Facts, tree: Tree): string[] {
  const bySpecifier = ensure(linkedIn(graph), path, () => {
    const imports = tree.isFile(path) && isScanned(path) ? tree.derive(path, scanFile).imports : [];
    const edges = (graph.nodes.get(path)?.uses ?? []).filter(
      ({ to }) => tree.isFile(to) && !to.endsWith('package.json'),
    );
    const byLine = groupBy(edges, ({ line }) => line);
    const filesOn = ({ line }: { line: number }): string[] => (byLine.get(line) ?? []).map(({ to }) => to);
    const named = groupBy(imports, ({ specifier }) => specifier);
    return new Map([...named].map(([specifier, each]) => [specifier, unique(each.flatMap(filesOn))]));
  });
  return bySpecifier.get(source) ?? [];
}

/** What a relative specifier names by the plain rules. */
function filesAt({ path, source }: Importer, tree: Tree): string[] {
  const place = joinPath(folderOf(path), source.replace(/[?#].*/, ''));
  if (place === undefined) return [];
  const stems = [place, /\.[cm]?jsx?$/.test(place) ? withoutExtension(place) : inFolder(place, 'index')];
  const names = stems.flatMap((stem) => SCRIPT_EXTENSIONS.map((extension) => stem + extension));
  return unique([place, ...names]).filter((name) => tree.isFile(name));
}

export function locate(importer: Importer, file: string, graph: Facts, tree: Tree): NamePath | undefined {
  const { path, source } = importer;
  const known = [...linkedFiles(importer, graph, tree), ...(isRelative(source) ? filesAt(importer, tree) : [])];
  if (known.includes(file)) return [];
  const isOutside =
    isPlatformModule(source) ||
    outsideIn(graph)
      .get(path)
      ?.some(({ module }) => module === source);
  return known.length > 0 || isOutside ? undefined : [];
}

const MODULE_SYNTAX = /^(import|export)[\s{*]/m;
const COMMON_JS = /\b(module\.exports\b|exports\.\w+\s*=|require\()/;

/** Whether Node by itself takes the file for an ES module. */
function isNativeModule(path: string, tree: Tree): boolean {
  if (!path.endsWith('.js')) return path.endsWith('.mjs');
  const manifest = foldersUpFrom(folderOf(path))
    .map((folder) => inFolder(folder, 'package.json'))
    .find((each) => tree.isFile(each));
  return manifest !== undefined && /"type"\s*:\s*"module"/.test(tree.text(manifest));
}

/** Whether Node may refuse an import that a bundler would follow: by its spelling, or by the file's kind of module. */
function mayBeRefused({ path, source }: Importer, file: string, tree: Tree): boolean {
  const text = tree.text(path);
  const isNative = isNativeModule(path, tree) || /from ['"]\.[^'"]*\.m?ts['"]/.test(text);
  if (isNative && isRelative(source) && joinPath(folderOf(path), source) !== file) return true;
  if (isNativeModule(file, tree) && COMMON_JS.test(tree.text(file))) return true;
  return !MODULE_SYNTAX.test(text) && MODULE_SYNTAX.test(tree.text(file));
}

export function resolve(importer: Importer, graph: Facts, tree: Tree): string | undefined {
  const linked = linkedFiles(importer, graph, tree).filter((file) => !isDeclarationFile(file));
  const files = linked.length === 0 && isRelative(importer.source) ? filesAt(importer, tree) : linked;
  const file = files.length === 1 && !/[?!]/.test(importer.source) ? files[0] : undefined;
  return file === undefined || mayBeRefused(importer, file, tree) ? undefined : file;
}

/** Vitest's mocks fail when a name that they lack is read, and the others when it is imported. */
export function mayMockStrictly(text: string, isRead: boolean): boolean {
  return (
    /unstable_mockModule|\bmock\.module\(|esmock/.test(text) || (isRead && /\bvi(test)?\s*\.(doM|m)ock\b/.test(text))
  );
}

/** All but named imports, which hold the name. A default import of CommonJS is the whole. */
const WHOLE_IMPORT =
  /\b(import|export)\s*(defer\s*)?\*|\bimport\s+(?!type\s)[\w$]|\bdefault\s+as\b|(?<!\{(typeof )?)\bimport\s*\(|[Rr]equire|\b(vi|jest)\s*\./;

export function mayTakeWhole(text: string): () => boolean {
  const takesWhole = WHOLE_IMPORT.test(text);
  return () => takesWhole;
}

export function mayLoadAny(text: string): boolean {
  return /\b(require|import|(require|import)(Actual|Mock))\s*\((?!\s*(["'])[^"'\n]*\4\s*[,)])|import\.meta\.glob|require\.(context|cache)|\(require\)|createRequire|proxyquire|esmock|rewire|jiti|[-t][Ff]resh\b/.test(
    text,
  );
}
