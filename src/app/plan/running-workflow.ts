// The text of the workflow that runs. It travels with the plan, so that each leg reads what the plan did, whatever it
// has checked out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { loadSuiteSteps, suiteStepsOf, type SuiteSteps } from '../../config/workflows/suite-steps.js';
import type { Files } from '../../core/compare/files.js';
import { parseStored, shapedAs } from '../../core/stored/json.js';
import { Git } from '../../git/git.js';
import { canonicalJson } from '../../util/canonical.js';
import { attempt, unlessThrown, UserError } from '../../util/errors.js';
import { isRepositoryPath } from '../../util/paths.js';

const WORKFLOWS_FILE = 'workflows.json';
const textsSchema = z.array(z.tuple([z.string(), z.string()]));

const textInFolder = (root: string, path: string): string | undefined =>
  isRepositoryPath(path) ? attempt(() => readFileSync(join(root, path), 'utf8')) : undefined;

/** That is the workflow of the event's commit, which a checkout may lack, or not have on disk. */
export async function runningSteps(folder: string, commit: string, workflow: string): Promise<SuiteSteps> {
  const git = await unlessThrown(UserError, Git.open(folder));
  return loadSuiteSteps(workflow, async (path) => {
    const committed = git && (await unlessThrown(UserError, git.output(['cat-file', 'blob', `${commit}:${path}`])));
    return committed ?? textInFolder(git?.root ?? folder, path);
  });
}

export function workflowsFile({ steps, texts }: SuiteSteps): Files {
  return steps.length > 0 ? { [WORKFLOWS_FILE]: canonicalJson([...texts]) } : {};
}

/** Undefined where the plan's files hold no such step. The first text is that of the workflow itself. */
export function storedSteps(files: Files): SuiteSteps | undefined {
  const stored = shapedAs(textsSchema, parseStored(files[WORKFLOWS_FILE] ?? '').value);
  const texts = new Map(stored);
  return stored && suiteStepsOf((path) => texts.get(path), stored[0]?.[0] ?? '');
}
