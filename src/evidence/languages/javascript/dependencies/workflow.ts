// The commands that run ahead of every check, in the workflow job that runs the checks.
import { memoizedBy } from '../../../../util/collections.js';
import { inFolder, joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { fieldsOf, readYaml, textOf } from '../json.js';

type Step = Record<string, unknown>;

function stepsOf(holder: unknown): Step[] {
  const { steps } = fieldsOf(holder);
  return Array.isArray(steps) ? steps.map(fieldsOf) : [];
}

/** The `run` lines of the jobs that call the action with `command: run`, and those of the local actions among them. */
export const setupLines = memoizedBy(async (tree: Tree): Promise<string[]> => {
  const steps: Step[] = [];
  for (const path of tree.filesIn('.github/workflows').filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
    const jobs = Object.values(fieldsOf(fieldsOf(await readYaml(tree, path))['jobs'])).map(stepsOf);
    steps.push(...jobs.filter((job) => job.some((step) => fieldsOf(step['with'])['command'] === 'run')).flat());
  }
  const read = new Set<string>();
  for (const { uses } of steps) {
    const folder = textOf(uses).startsWith('./') ? joinPath('', textOf(uses)) : undefined;
    const files = folder === undefined ? [] : ['action.yml', 'action.yaml'].map((name) => inFolder(folder, name));
    for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
      read.add(path);
      steps.push(...stepsOf(fieldsOf(await readYaml(tree, path))['runs']));
    }
  }
  return steps.map(({ run }) => textOf(run));
});
