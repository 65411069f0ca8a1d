import type { Suite } from '../../config/config.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Tree } from '../../git/tree.js';
import { folderOf, foldersUpFrom, isWithin } from '../../util/paths.js';
import { Workspace } from '../languages/javascript/resolve/workspace.js';
import { actionFilesIn, usesAlibi, workflowsOf } from './jobs.js';
import { suiteJobs } from './suite-jobs.js';

/** Tells the workflows and local actions that have no part in running the checks. One that cannot be read may have. */
export async function unrelatedCiFiles(tree: Tree, suites: Record<string, Suite>): Promise<(path: string) => boolean> {
  const workflows = workflowsOf(tree);
  const found = suiteJobs(tree, await Workspace.of(tree), suites);
  const running = new Set(found.map(({ workflow }) => workflow));
  const seen = new Set(found.flatMap((job) => job.suites));
  // Some workflow runs the tests. Where none is seen to, any that runs a command may.
  const isHidden =
    !workflows.some(usesAlibi) && !Object.entries(suites).some(([name, suite]) => runsTests(suite) && seen.has(name));
  for (const { path, jobs = [] } of isHidden ? workflows : [])
    if (jobs.some(({ steps }) => steps.some(({ line }) => line !== ''))) running.add(path);
  const related = workflows
    .filter((workflow) => !workflow.jobs || usesAlibi(workflow) || running.has(workflow.path))
    .flatMap(({ path, jobs = [] }) => [path, ...jobs.flatMap(({ calls }) => calls.filter(Boolean))]);
  const isWorkflowOrAction = (path: string): boolean =>
    workflows.some((workflow) => workflow.path === path) ||
    foldersUpFrom(folderOf(path)).some(
      (folder) => folder.startsWith('.github/') && actionFilesIn(tree, folder).length > 0,
    );
  return (path) => isWorkflowOrAction(path) && !related.some((place) => isWithin(place, path));
}
