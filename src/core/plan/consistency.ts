import { InvalidInputError } from '../../util/errors.js';
import type { Edge, PlannerInput } from './input.js';

function fail(place: string, message: string): never {
  throw new InvalidInputError(`${place}: ${message}`);
}

function distinct(place: string, ids: readonly string[]): Set<string> {
  const known = new Set(ids);
  if (known.size === ids.length) return known;
  const index = ids.findIndex((id) => !known.delete(id));
  return fail(`${place}[${index}]`, `"${ids[index]}" appears twice. Give each entry once.`);
}

function refer(place: string, ids: readonly string[] | undefined, known: Set<string>, list: string): void {
  const unknown = ids?.find((id) => !known.has(id));
  if (unknown !== undefined) fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}

function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** Rejects duplicate ids, unknown references and claims that contradict each other. */
export function checkConsistency(input: PlannerInput): void {
  const { change, graph, catalog, assessments, policy } = input;
  distinct(
    'change.paths',
    change.paths.map(({ path }) => path),
  );
  const whole = change.paths.findIndex(({ status, edit }) => edit !== undefined && status !== 'modified');
  if (whole >= 0) fail(`change.paths[${whole}]`, 'has an edit but is not modified. Drop the edit.');
  distinct('policy.rules', idsOf(policy.rules));
  const providers = distinct('providers', idsOf(input.providers));
  const nodes = distinct('graph.nodes', idsOf(graph.nodes));
  const components = distinct('graph.components', idsOf(graph.components));
  const boundaries = distinct('graph.boundaries', idsOf(graph.boundaries));
  const checks = distinct('catalog.checks', idsOf(catalog.checks));
  const assessed = distinct(
    'assessments',
    assessments.map(({ check }) => check),
  );

  const isDangling = ({ to }: Edge): boolean => !nodes.has(to);
  const checkEdges = (place: string, users: readonly { uses: Edge[] }[]): void =>
    users.forEach(({ uses }, index) => {
      const dangling = uses.find(isDangling);
      if (dangling) refer(`${place}[${index}].uses`, [dangling.to], nodes, 'graph.nodes');
    });
  checkEdges('graph.nodes', graph.nodes);
  checkEdges('catalog.checks', catalog.checks);
  refer('failing', input.failing, checks, 'catalog.checks');
  refer('catalog.checks', [...checks], assessed, 'assessments');

  for (const list of ['held', 'touched'] as const) {
    const ids = (input.passes?.[list] ?? []).map(({ check }) => check);
    refer(`passes.${list}`, [...distinct(`passes.${list}`, ids)], checks, 'catalog.checks');
  }

  const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === 'open')));
  assessments.forEach((assessment, index) => {
    const place = `assessments[${index}]`;
    refer(`${place}.check`, [assessment.check], checks, 'catalog.checks');
    refer(`${place}.providers`, assessment.providers, providers, 'providers');
    refer(`${place}.boundaries`, assessment.boundaries, boundaries, 'graph.boundaries');
    if (!assessment.status.startsWith('COMPLETE')) return;
    if (assessment.providers.length === 0) fail(place, 'is complete but names no provider. Name its source.');
    if (assessment.boundaries?.some((id) => open.has(id)))
      fail(place, 'is complete but has an open boundary. Use OPAQUE_BOUNDARY.');
  });

  policy.rules.forEach((rule, index) => {
    const place = `policy.rules[${index}]`;
    refer(`${place}.when.components`, rule.when.components, components, 'graph.components');
    if (!rule.full && !rule.invalidate && !rule.require?.length)
      fail(place, 'does nothing. Give it require, full or invalidate.');
  });

  for (const [place, part] of [
    ['graph', graph],
    ['catalog', catalog],
  ] as const) {
    if (part.complete && part.gaps?.length) fail(place, 'is complete but has gaps. Set complete to false.');
  }
}
