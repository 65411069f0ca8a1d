// Which file a specifier means. The graph has resolved each import, and knows it by its line.
import type { Tree } from '../../../../git/tree.js';
import { ensure, groupBy, memoizedBy, unique } from '../../../../util/collections.js';
import { isRelative } from '../../../../util/path-text.js';
import { folderOf, inFolder, joinPath, withoutExtension } from '../../../../util/paths.js';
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

export function resolve(importer: Importer, graph: Facts, tree: Tree): string | undefined {
  const linked = linkedFiles(importer, graph, tree).filter((file) => !isDeclarationFile(file));
  const files = linked.length === 0 && isRelative(importer.source) ? filesAt(importer, tree) : linked;
  return files.length === 1 && !/[?!]/.test(importer.source) ? files[0] : undefined;
}

/** All but named imports, which hold the name. A default import of CommonJS is the whole. */
export function mayTakeWhole(text: string): boolean {
  return /\b(import|export)\s*(defer\s*)?\*|\bimport\s+(?!type\s)[\w$]|\bdefault\s+as\b|(?<!\{(typeof )?)\bimport\s*\(|[Rr]equire|\b(vi|jest)\s*\./.test(
    text,
  );
}

export function mayLoadAny(text: string): boolean {
  return /\b(require|import|(require|import)(Actual|Mock))\s*\((?!\s*(["'])[^"'\n]*\4\s*[,)])|import\.meta\.glob|require\.(context|cache)|createRequire|proxyquire|esmock|rewire|jiti|[-t][Ff]resh\b/.test(
    text,
  );
}
