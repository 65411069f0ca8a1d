// The questions that all conventions ask of a tree and its graph.
import { isFileNode } from '../../core/plan/input.js';
import { ensure, groupBy, once } from '../../util/collections.js';
import type { PathTest } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { OutsideImport } from '../graph/facts.js';
import type { EdgeKind } from '../graph/kinds.js';
import type { GraphContext } from '../graph/supplement.js';
import { mayLoadCode } from './packages.js';

export const GUESS = { guess: true, passive: true };

const TOOL_CONFIG = /(^|\/)(\.[^/]*|[^/]*[.-]conf(ig)?\.[^/]*|(gulp|grunt|nox|fab|danger)file\.\w+|setup\.py)$/i;
const ASIDE =
  /(^|\/)(\.[^/]+|scripts?|tools|bin|build|dist|examples?|samples?|demos?|docs?|bench(marks?)?|perf[^/]*|playground|stories|vendor|node_modules)\/|\.(stories|story|bench|d)\.\w+$|\.pyi$/;
const IMPORTS: readonly EdgeKind[] = ['imports', 'imports types from', 'loads'];
const USES: readonly EdgeKind[] = [...IMPORTS, 'runs', 'mocks', 'names'];

/** `product` when product code imports a file. `others` when only tests or scripts do, or a string names it. */
type Users = 'product' | 'others';

type Side = 'test' | 'product';

export interface Project extends GraphContext {
  /** By file, its imports of the packages that may load the repository's code. */
  imports: ReadonlyMap<string, OutsideImport[]>;
  /** The folder of the nearest package, of any language. */
  homeOf: (path: string) => string;
  /** Undefined for a file that is no source. */
  sideOf: (path: string) => Side | undefined;
  /** Source that is not a test's, a tool's, a script or an example. */
  isProduct: PathTest;
  usersOf: (path: string) => Users | undefined;
}

function usersByFile({ facts }: GraphContext, isProduct: PathTest): Map<string, Users> {
  const { nodes } = facts.known;
  const users = new Map<string, Users>();
  for (const { id, uses } of nodes.values()) {
    let isProductFile: boolean | undefined;
    for (const { to, kind } of uses) {
      if (!USES.includes(kind)) continue;
      // An index may hand its own folder to a helper that loads it.
      if (kind === 'names' && !isFileNode(to) && isProduct(id))
        for (const match of nodes.get(to)?.uses ?? [])
          if (folderOf(match.to) === folderOf(id)) users.set(match.to, 'product');
      if (users.get(to) === 'product') continue;
      const side = IMPORTS.includes(kind) && (isProductFile ??= isProduct(id)) ? 'product' : 'others';
      const matches = kind === 'loads' && !isFileNode(to) ? (nodes.get(to)?.uses ?? []) : [];
      for (const match of matches) if (users.get(match.to) !== 'product') users.set(match.to, side);
      users.set(to, side);
    }
  }
  return users;
}

export function projectOf(context: GraphContext): Project {
  const { facts, tree, packages } = context;
  // Go's packages are folders, and say nothing of the scripts in them.
  const folders = new Set(packages.filter(({ ecosystem }) => ecosystem !== 'go').map(({ folder }) => folder));
  const homes = new Map<string, string>();
  const homeOf = (path: string): string =>
    ensure(homes, folderOf(path), () => foldersUpFrom(folderOf(path)).find((above) => folders.has(above)) ?? '');
  const isAside = (path: string): boolean => TOOL_CONFIG.test(path) || ASIDE.test(path.slice(homeOf(path).length));
  const sides = new Map<string, Side | undefined>();
  const sideOf = (path: string): Side | undefined =>
    ensure(sides, path, () =>
      ecosystemOfSource(path) === undefined || !tree.isFile(path)
        ? undefined
        : facts.isTestSide(path)
          ? 'test'
          : 'product',
    );
  const isProduct: PathTest = (path) => sideOf(path) === 'product' && !isAside(path);
  const loading = facts.known.outsideImports.filter(
    (imported) =>
      (sideOf(imported.path) === 'test' || isProduct(imported.path)) &&
      mayLoadCode(imported, (path) => tree.text(path)),
  );
  const users = once(() => usersByFile(context, isProduct));
  return {
    ...context,
    imports: groupBy(loading, ({ path }) => path),
    homeOf,
    sideOf,
    isProduct,
    usersOf: (path) => users().get(path),
  };
}

/** The node for some files, and with `direct`, for none of what they import. */
export function groupOf({ facts }: Project, name: string, label: string, files: () => string[], direct?: true): string {
  return facts.group(`conventions/${name}`, label, (id) => {
    for (const to of files()) facts.depend(id, { to, kind: 'includes', direct }, GUESS);
  });
}
