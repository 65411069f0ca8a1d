// Which scopes are a test's: its own, those that they include, and those of the children that any of them started.
import { append } from '../../util/collections.js';
import type { Scope } from './record.js';
import type { Scopes } from './scopes.js';

export type Reach = { lines: Scope[]; unseen: string[] } | { whyNot: string };

export class ScopeIndex {
  private readonly byTest = new Map<string, string[]>();
  private readonly bySpawn = new Map<string, string[]>();
  private readonly testOf = new Map<string, string>();
  private readonly mixed = new Set<string>();

  /** `pathOf` turns a test file's absolute path into the repository's. */
  constructor(
    private readonly scopes: Scopes,
    pathOf: (absolute: string) => string,
  ) {
    for (const [id, lines] of scopes) {
      const spawns = new Set(lines.flatMap(({ spawnedBy }) => spawnedBy ?? []));
      for (const spawn of spawns) append(this.bySpawn, spawn, id);
      // A runner that a test started is part of that test.
      if (spawns.size > 0) continue;
      const tests = new Set(lines.flatMap(({ test }) => (test === undefined ? [] : pathOf(test))));
      if (tests.size > 1) this.mixed.add(id);
      for (const test of tests) {
        append(this.byTest, test, id);
        this.testOf.set(id, test);
      }
    }
  }

  get tests(): string[] {
    return [...this.byTest.keys()];
  }

  reachOf(test: string): Reach {
    const ids = new Set(this.byTest.get(test));
    if (ids.size === 0)
      return { whyNot: this.byTest.size > 0 ? 'no tracer saw it run' : 'no tracer reached or knows its runner' };
    const isFinished = (id: string): boolean => this.scopes.get(id)?.some((line) => line.isFinished) === true;
    const isWhole = [...ids].every(isFinished);
    const lines: Scope[] = [];
    const unseen: string[] = [];
    for (const id of ids) {
      const own = this.scopes.get(id);
      if (!own) return { whyNot: 'a part of its record is missing' };
      if (this.mixed.has(id) || (this.testOf.get(id) ?? test) !== test)
        return { whyNot: "its record is mixed with another test file's" };
      for (const line of own) {
        if (line.error !== undefined) return { whyNot: line.error };
        lines.push(line);
        for (const included of line.includes ?? []) ids.add(included);
        for (const { id: spawn, program, isTraceable } of line.spawns ?? []) {
          const children = this.bySpawn.get(spawn) ?? [];
          for (const child of children) ids.add(child);
          if (!isTraceable) unseen.push(`started ${program}, which cannot be traced`);
          else if (children.length === 0 || !children.every(isFinished))
            unseen.push(`started ${program}, which left no finished record`);
        }
      }
    }
    return isWhole ? { lines, unseen } : { whyNot: 'its record is unfinished' };
  }
}
