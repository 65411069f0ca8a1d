import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { UserError } from '../../util/errors.js';
import type { Plan, SelectedCheck, SkippedCheck } from '../../core/plan/plan.js';
import type { CheckDependencies } from '../../core/graph/digest.js';
import { closest } from '../../util/words.js';
import { Git } from '../../git/git.js';
import type { CheckAnswers } from '../../render/terminal/checks.js';
import type { FunctionRuns } from '../../render/terminal/function.js';
import { functionCalled, functionIn, newestPasses, runsOf } from './explain-function.js';
import type { PlanOptions } from './options.js';
import { withLocalSubject } from './local.js';
import { planSubject, type Planned } from './subject.js';

export type Explanation =
  /** Why these checks run or not, in the plan of the real change. */
  | ({ about: 'checks'; plan: Plan } & CheckAnswers)
  | ({ about: 'function' } & FunctionRuns)
  /** The plan for an edit of this path alone. */
  | { about: 'path'; path: string; plan: Plan };

/** Those with this id, of this suite, or at this path. */
export function checksNamed(plan: Plan, target: string, path: string | undefined): Pick<Plan, 'selected' | 'skipped'> {
  const isMeant = ({ id, suite, path: own }: SelectedCheck | SkippedCheck): boolean =>
    id === target || suite === target || (path !== undefined && own === path);
  return { selected: plan.selected.filter(isMeant), skipped: plan.skipped.filter(isMeant) };
}

/** The lists are long, so they are made for a single check only. */
async function listed({ dependencies }: Planned, ids: readonly string[]): Promise<CheckDependencies[]> {
  return (await dependencies(ids)).map(({ check, digest, files, parts }) =>
    ids.length === 1 ? { check, digest, files: files(), parts: parts() } : { check, digest },
  );
}

/** `target` is a check's id, a suite, a path from the current folder or from the root, or a function. */
export async function explain(target: string, options: PlanOptions): Promise<Explanation> {
  const cwd = options.cwd ?? process.cwd();
  const { root } = await Git.open(cwd);
  const pathsOf = (written: string): string[] =>
    [realpathSync(cwd), root].map((start) =>
      relative(root, resolve(start, written.replaceAll('\\', '/')))
        .split(sep)
        .join('/'),
    );
  const found = await withLocalSubject(
    options,
    async (subject): Promise<Explanation | { path: string; files: string[] }> => {
      const known = await subject.passes?.open();
      const planned = await planSubject({
        ...subject,
        passes: known && { id: '', open: () => Promise.resolve(known) },
      });
      const { plan } = planned;
      const { head, both: tree } = subject.comparison;
      const path = pathsOf(target).find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
      const { selected, skipped } = checksNamed(plan, target, path);
      const ids = [...selected, ...skipped].map(({ id }) => id);
      if (ids.length > 0) {
        const [dependencies, passes] = [await listed(planned, ids), newestPasses(ids, known)];
        return { about: 'checks', plan, selected, skipped, dependencies, passes };
      }
      if (path !== undefined) return { path, files: tree.has(path) ? [path] : tree.filesUnder(path) };

      const [, written, place = ''] = /^(.+?\.\w+)::?(.+)$/.exec(target) ?? [];
      const file = written === undefined ? undefined : pathsOf(written).find((candidate) => head.isFile(candidate));
      const meant = file === undefined ? await functionCalled(head, target) : await functionIn(head, file, place);
      if (typeof meant === 'object')
        return { about: 'function', ...(await runsOf(meant, head, planned.input.catalog.checks, known)) };
      const names = [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths];
      const placed = written === undefined ? [] : head.paths.map((each) => `${each}:${place}`);
      const nearest = closest(target, [...names, ...placed, ...(meant === undefined ? [] : [meant])]);
      throw new UserError(
        `"${target}" is neither a check nor a file here, nor a function. ${nearest === undefined ? '`alibi plan --all` lists the checks.' : `Did you mean "${nearest}"?`}`,
      );
    },
  );
  if ('about' in found) return found;
  const { plan } = await withLocalSubject(options, planSubject, found.files);
  return { about: 'path', path: found.path || '.', plan };
}
