// A change to a file is a change to every schema that refers to it. This carries it to the users of those schemas.
import { groupBy } from '../../util/collections.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import type { Edge, Gap } from '../../core/plan/input.js';
import type { ChangeContext } from '../changes/step.js';
import { Graph } from '../graph/graph.js';
import { isSchemaPart } from './files.js';
import type { Reference } from './reference.js';

const isSure = ({ guess }: Reference): boolean => !guess;

/** All that `starts` lead to, themselves included, each with the start that it was first reached from. */
function spread(
  starts: Iterable<string>,
  references: readonly Reference[],
  toward: 'from' | 'to',
): Map<string, string> {
  const next = groupBy(references, (reference) => reference[toward === 'from' ? 'to' : 'from']);
  const origins = new Map([...starts].sort().map((path) => [path, path]));
  for (const [path, origin] of origins) {
    for (const { [toward]: other } of next.get(path) ?? []) if (!origins.has(other)) origins.set(other, origin);
  }
  return origins;
}

/** A direct edge heeds only a change to its own target, and a schema's meaning changes with what it refers to. */
function openDirectEdges({ facts }: ChangeContext, schemas: ReadonlySet<string>): void {
  const twinsOf = (uses: readonly Edge[]): Edge[] =>
    uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({ ...edge, direct: undefined }));
  const traits = { guess: true, passive: true };
  for (const { id, uses } of facts.known.nodes.values())
    for (const twin of twinsOf(uses)) facts.depend(id, twin, traits);
  for (const [id, { uses }] of facts.known.checks) for (const twin of twinsOf(uses)) facts.use({ id }, twin, traits);
}

/**
 * A reference accounts for a changed file only when a check is known to use a schema above it, and no schema above
 * it has unknown users: code may load that one unseen, or be generated from it.
 */
function account(
  { facts, tree, isInert }: ChangeContext,
  changed: ReadonlySet<string>,
  references: readonly Reference[],
): Gap[] {
  const graph = new ReverseGraph([...new Graph().add(facts.known).add(facts).nodes.values()]);
  const checked = new Set([...facts.known.checks.values()].flatMap(({ uses }) => uses.map(({ to }) => to)));
  const sure = references.filter(isSure);
  const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => graph.accountsFor(path)));
  const aboveUnknown = new Set(
    sure.filter(({ from, to }) => known.has(from) && !known.has(to)).map(({ from }) => from),
  );
  const used = [...aboveUnknown].filter((path) => [...graph.reach([path]).keys()].some((id) => checked.has(id)));
  const explained = new Set([...known, ...spread(used, sure, 'to').keys()]);

  const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
  const doubted = spread(loose, references, 'to');
  const trusted = [...changed].filter((path) => explained.has(path) && !isInert(path));
  for (const to of trusted) if (!doubted.has(to) && isSchemaPart(tree, to)) facts.markExplained(to);
  return [...spread(trusted, sure, 'from')]
    .filter(([path]) => loose.has(path) && !changed.has(path))
    .map(([path, origin]) => ({
      code: 'unaccounted-path',
      path,
      detail: `Nothing shows what depends on ${path}, which takes in ${origin}.`,
      fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
    }));
}

/** Adds the references that the change passes over. Returns a gap for each schema on the way whose users are unknown. */
export function linkReferences(context: ChangeContext, all: readonly Reference[]): Gap[] {
  const changed = new Set(context.comparison.differences.map(({ path }) => path));
  const affected = spread(changed, all, 'from');
  const passed = all.filter(({ from, to }) => from !== to && affected.has(to));
  if (passed.length === 0) return [];
  const references = [...groupBy(passed, ({ from, to }) => `${from}\0${to}`).values()].flatMap(
    (alike) => alike.find(isSure) ?? alike.slice(0, 1),
  );
  for (const { from, to, kind, line } of references)
    context.facts.depend(from, { to, kind, line: line?.() }, { guess: true, passive: true });
  openDirectEdges(context, new Set(references.map(({ from }) => from)));
  return account(context, changed, references);
}
