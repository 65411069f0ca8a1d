// The test-side code that a check runs, up to where the product begins.
import { isFileNode } from '../../core/plan/input.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import type { EdgeKind } from '../graph/kinds.js';
import type { Project } from './project.js';

const IMPORTS: readonly EdgeKind[] = ['imports', 'loads', 'includes'];
const SET_UP: readonly EdgeKind[] = [...IMPORTS, 'uses', 'tests', 'runs with'];

export interface TestCode {
  files: string[];
  importsProduct: boolean;
}

function walk(
  { facts, sideOf }: Project,
  starts: readonly string[],
  kinds: readonly EdgeKind[],
  isOneFile: boolean,
): TestCode {
  const code: TestCode = { files: [], importsProduct: false };
  const reached = new Set(starts);
  for (const id of reached) {
    if (isFileNode(id)) {
      const side = sideOf(id);
      code.importsProduct ||= side === 'product';
      if (side !== 'test') continue;
      code.files.push(id);
    }
    for (const edge of facts.known.nodes.get(id)?.uses ?? []) {
      // A glob may match other tests, which do not run with this one.
      const runs = edge.phase !== 'static' && !edge.direct && !(isOneFile && facts.known.passive.has(edge));
      if (runs && kinds.includes(edge.kind)) reached.add(edge.to);
    }
  }
  return code;
}

/** A test file and the helpers that it imports. */
export const importedCode = (project: Project, file: string): TestCode => walk(project, [file], IMPORTS, true);

/** With its setup files and conftests. For a package's check, all of its tests. */
export function testCode(project: Project, { check, file, unit }: CatalogEntry): TestCode {
  const { facts, tree } = project;
  const uses = facts.known.checks.get(check.id)?.uses.filter(({ kind }) => kind === 'is' || SET_UP.includes(kind));
  const untraced = unit?.package && !unit.package.sources ? tree.filesUnder(unit.package.folder) : [];
  return walk(project, [...(uses ?? []).map(({ to }) => to), ...untraced], SET_UP, file !== undefined);
}
