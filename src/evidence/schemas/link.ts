// A change to a file is a change to every schema that refers to it. This carries it to the users of those schemas.
import { groupBy } from '../../util/collections.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { Facts } from '../graph/facts.js';
import { Graph } from '../graph/graph.js';
import type { Edge, Gap } from '../graph/kinds.js';
import type { GraphContext } from '../graph/supplement.js';
import { isSchemaPart } from './files.js';
import { linksToSchemas, type Reference } from './reference.js';

const isSure = ({ guess }: Reference): boolean => !guess;

/** Finds all that some files lead to, themselves included. */
function spreader(references: readonly Reference[], toward: 'from' | 'to'): (starts: Iterable<string>) => Set<string> {
  const next = groupBy(references, (reference) => reference[toward === 'from' ? 'to' : 'from']);
  return (starts) => {
    const found = new Set(starts);
    for (const path of found) for (const reference of next.get(path) ?? []) found.add(reference[toward]);
    return found;
  };
}

/** A direct edge heeds only a change to its own target, and a schema's meaning changes with what it refers to. */
function openDirectEdges(facts: FactsBuilder, known: Facts, schemas: ReadonlySet<string>): void {
  const twinsOf = (uses: readonly Edge[]): Edge[] =>
    uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({ ...edge, direct: undefined }));
  const traits = { guess: true, passive: true };
  for (const { id, uses } of known.nodes.values()) for (const twin of twinsOf(uses)) facts.depend(id, twin, traits);
  for (const [id, { uses }] of known.checks) for (const twin of twinsOf(uses)) facts.use({ id }, twin, traits);
}

function unknownUsers(path: string, part: string): Gap {
  return {
    code: 'unaccounted-path',
    path,
    detail: `Nothing shows what depends on ${path}, which references ${part}.`,
    fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
  };
}

/**
 * A reference accounts for a file only when a check is known to use a schema above it, and no schema above it has
 * unknown users: code may load that one unseen, or be generated from it.
 */
function account(facts: FactsBuilder, context: GraphContext, references: readonly Reference[]): void {
  const { tree, isInert } = context;
  const { nodes, checks } = new Graph().add(context.facts.known).add(facts);
  const reverse = new ReverseGraph([...nodes.values()]);
  const sure = references.filter(isSure);
  const [above, below] = [spreader(sure, 'from'), spreader(sure, 'to')];
  const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => reverse.accountsFor(path)));
  const uses = [...checks.values()].flatMap((check) => check.uses);
  const used = new ForwardGraph(nodes.values(), tree.paths).dependenciesOf({ uses });
  const explained = new Set([...known, ...below([...known].filter((path) => used.has(path)))]);

  const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
  const underLoose = spreader(references, 'to')(loose);
  for (const path of [...explained].filter((each) => !isInert(each))) {
    if (underLoose.has(path))
      facts.part(`schema-users/${path}`, () => ({
        isDecidedBy: (changed) => changed === path,
        valueIn: (other) => other.entry(path)?.id,
        gaps: () => [...above([path])].filter((each) => loose.has(each)).map((each) => unknownUsers(each, path)),
      }));
    else if (isSchemaPart(tree, path)) facts.markExplained(path);
  }
}

/** `context` holds the graph that the references are added to. */
export function linkReferences(facts: FactsBuilder, context: GraphContext, found: readonly Reference[]): void {
  const all = found.concat(linksToSchemas(context.tree, found)).filter(({ from, to }) => from !== to);
  if (all.length === 0) return;
  const references = [...groupBy(all, ({ from, to }) => `${from}\0${to}`).values()].flatMap(
    (alike) => alike.find(isSure) ?? alike.slice(0, 1),
  );
  for (const { from, to, kind, line } of references)
    facts.depend(from, { to, kind, line: line?.() }, { guess: true, passive: true });
  openDirectEdges(facts, context.facts.known, new Set(references.map(({ from }) => from)));
  account(facts, context, references);
}
