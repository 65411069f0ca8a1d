// Cargo unifies the features of all the crates that one command names, so fewer crates may be built with fewer features.
import { ensure } from '../../util/collections.js';

const FORMAT = ['--edges=normal,build,dev', '--charset=ascii', '--color=never', '--format={p} {f}'];
/** The most calls of `cargo tree` that look for crates to leave out. */
const MOST_TRIES = 40;

/** By a package's line, which names its features, the lines of what it needs. */
type Edges = Map<string, Set<string>>;

interface Resolution {
  roots: string[];
  needs: Edges;
  testNeeds: Edges;
}

function resolutionOf(tree: string): Resolution {
  const resolution: Resolution = { roots: [], needs: new Map(), testNeeds: new Map() };
  const open: { line: string; isAtDev: boolean }[] = [];
  for (const written of tree.split(/\r?\n/)) {
    const [, indent = '', text = ''] = /^((?:[| ] {3}|[|`]-- )*)(.*)$/.exec(written) ?? [];
    const depth = indent.length / 4;
    const [own, parent] = [open[depth], open[depth - 1]];
    if (text.startsWith('[') && own) own.isAtDev = text === '[dev-dependencies]';
    if (text === '' || text.startsWith('[')) continue;
    const line = text.replace(/ \(\*\)$/, '').trim();
    if (!parent) resolution.roots.push(line);
    else ensure(parent.isAtDev ? resolution.testNeeds : resolution.needs, parent.line, () => new Set()).add(line);
    open[depth] = { line, isAtDev: false };
  }
  return resolution;
}

/** All that a crate's tests are built from, with the features of each. */
function buildOf({ needs, testNeeds }: Resolution, root: string): string {
  const reached = new Set([root, ...(testNeeds.get(root) ?? [])]);
  for (const line of reached) for (const next of needs.get(line) ?? []) reached.add(next);
  return [...reached].sort().join('\n');
}

/**
 * `wanted`, and those of `others` without which some crate would be built otherwise than when all are named.
 * `treeOf` asks `cargo tree` about some crates. Where it fails, none can be left out.
 */
export async function withSameFeatures(
  wanted: readonly string[],
  others: readonly string[],
  treeOf: (names: readonly string[], format: readonly string[]) => Promise<string | undefined>,
): Promise<readonly string[]> {
  let kept: readonly string[] = [...wanted, ...others];
  const fullTree = others.length > 0 ? await treeOf(kept, FORMAT) : undefined;
  if (fullTree === undefined) return kept;
  const full = resolutionOf(fullTree);
  const isSame = async (names: readonly string[]): Promise<boolean> => {
    const some = resolutionOf((await treeOf(names, FORMAT)) ?? '');
    return some.roots.length > 0 && some.roots.every((root) => buildOf(some, root) === buildOf(full, root));
  };

  // Leaves out as many at once as will go: first all, then halves.
  const groups = [others];
  for (const [tries, group] of groups.entries()) {
    if (tries === MOST_TRIES) break;
    const fewer = kept.filter((name) => !group.includes(name));
    if (await isSame(fewer)) kept = fewer;
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return kept;
}
