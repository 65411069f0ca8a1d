// The commands that run ahead of every check, in the workflow job that runs the checks.
import { memoizedBy } from '../../../../util/collections.js';
import { inFolder, joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { tableAt, tablesAt, valueAt, type Table } from '../../../../util/formats/tables.js';
import { readYaml, textOf } from '../json.js';

/** The `run` lines of the jobs that call the action with `command: run`, and those of the local actions among them. */
export const setupLines = memoizedBy(async (tree: Tree): Promise<string[]> => {
  const steps: Table[] = [];
  for (const path of tree.filesIn('.github/workflows').filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
    const jobs = Object.values(tableAt(await readYaml(tree, path), 'jobs')).map((job) => tablesAt(job, 'steps'));
    steps.push(...jobs.filter((job) => job.some((step) => valueAt(step, 'with', 'command') === 'run')).flat());
  }
  const read = new Set<string>();
  for (const { uses } of steps) {
    const folder = textOf(uses).startsWith('./') ? joinPath('', textOf(uses)) : undefined;
    const files = folder === undefined ? [] : ['action.yml', 'action.yaml'].map((name) => inFolder(folder, name));
    for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
      read.add(path);
      steps.push(...tablesAt(await readYaml(tree, path), 'runs', 'steps'));
    }
  }
  return steps.map(({ run }) => textOf(run));
});
