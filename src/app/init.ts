import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS, type Suite } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { discoveredSuites, discoveryGaps, surveyAll } from '../evidence/surveys.js';
import { PROVIDERS } from '../evidence/providers.js';
import { remoteDefaultBranch } from '../git/base.js';
import { Git } from '../git/git.js';
import { configTemplate } from '../render/templates/config.js';
import { workflowTemplate } from '../render/templates/workflow.js';
import { withSubject } from './local.js';

export const WORKFLOW_PATH = '.github/workflows/alibi.yml';

export interface Initialized {
  written: string[];
  /** Files that were there already, and are as they were. */
  kept: string[];
  suites: Record<string, Suite>;
  /** What the written suites may lack. */
  doubts: string[];
}

/** Writes the discovered config and a workflow. `action` is what the workflow's `uses:` names. */
export async function init(cwd: string, action: string): Promise<Initialized> {
  const git = await Git.open(cwd);
  const { surveys, config } = await withSubject(
    { cwd },
    async ({ comparison }) => ({
      surveys: await surveyAll(PROVIDERS, comparison),
      config: await loadConfig(comparison.head),
    }),
    [],
  );
  const suites = config?.checks ?? discoveredSuites(surveys);
  const remoteDefault = await remoteDefaultBranch(git);
  const branch =
    remoteDefault?.replace(/^origin\//, '') ??
    ((await git.find(['rev-parse', '--verify', '--quiet', 'refs/heads/master'])) ? 'master' : 'main');
  const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));

  const doubts = config?.checks ? [] : discoveryGaps(surveys).map(({ detail }) => detail);
  const result: Initialized = { written: [], kept: [], suites, doubts };
  const files = [
    { names: CONFIG_PATHS, text: configTemplate(suites, doubts) },
    {
      names: [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')],
      text: workflowTemplate({ action, branch, setup }),
    },
  ];
  for (const { names, text } of files) {
    const existing = names.find((name) => existsSync(join(git.root, name)));
    const [path] = names;
    if (existing !== undefined) result.kept.push(existing);
    else if (path !== undefined) {
      mkdirSync(dirname(join(git.root, path)), { recursive: true });
      writeFileSync(join(git.root, path), text, { flag: 'wx' });
      result.written.push(path);
    }
  }
  return result;
}
