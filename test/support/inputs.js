/**
 * A planner input from a short description. `uses` maps each file to what it imports, and each of `checks`
 * is a test file, or `{ id, ...fields, status }`.
 */
export function inputOf({
  changed = [],
  uses = {},
  checks = [],
  nodes = [],
  components = [],
  rules = [],
  ...rest
} = {}) {
  const full = checks.map((check) => (typeof check === 'string' ? { id: check } : check));
  const files = new Set([
    ...Object.keys(uses),
    ...Object.values(uses).flat(),
    ...full.filter((check) => !check.uses).map(({ id }) => id),
  ]);
  return {
    schema: 'alibi.input/1',
    change: {
      base: 'base',
      head: 'head',
      paths: changed.map((path) => (typeof path === 'string' ? { path, status: 'modified' } : path)),
    },
    providers: [{ id: 'adapter', version: '1' }],
    graph: {
      complete: true,
      nodes: [
        ...[...files].map((id) => ({
          id,
          uses: (uses[id] ?? []).map((to, index) => ({ to, kind: 'imports', line: index + 1 })),
        })),
        ...nodes,
      ],
      components,
      boundaries: rest.boundaries ?? [],
      ...rest.graph,
    },
    catalog: {
      complete: true,
      checks: full.map(({ status: _, boundaries: __, ...check }) => ({
        suite: 'unit',
        type: 'unit',
        path: check.id,
        uses: [{ to: check.id, kind: 'is' }],
        ...check,
      })),
      ...rest.catalog,
    },
    assessments: full.map(({ id, status = 'COMPLETE_FOR_CHECK', boundaries = [] }) => ({
      check: id,
      status,
      providers: ['adapter'],
      boundaries,
    })),
    policy: { inert: ['**/*.md'], rules },
    failing: rest.failing ?? [],
  };
}
