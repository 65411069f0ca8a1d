import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS, type Suite } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { moveIn, type MoveIn } from '../../config/paths-filter/move-in.js';
import { eventsOf, readWorkflows, text } from '../../config/workflows/read.js';
import { nameOf } from '../../util/paths.js';
import type { Gap } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import { buildCatalog } from '../../evidence/catalog/build.js';
import { PROVIDERS } from '../../evidence/registry.js';
import { discoveredSuites, discoveryGaps, surveyAll, type Surveys } from '../../evidence/catalog/surveys.js';
import { remoteDefaultBranch } from '../../git/base.js';
import type { Comparison } from '../../git/comparison.js';
import { Git } from '../../git/git.js';
import type { Tree } from '../../git/tree.js';
import { botWorkflowTemplate, type PlanningWorkflow } from '../../render/templates/bot-workflow.js';
import { configTemplate } from '../../render/templates/config.js';
import { DAILY_PATH, dailyWorkflowTemplate } from '../../render/templates/daily-workflow.js';
import { wiringText } from '../../render/templates/wiring.js';
import { workflowTemplate } from '../../render/templates/workflow.js';
import { withSubject } from '../plan/checkout.js';

const WORKFLOW_PATH = '.github/workflows/alibi.yml';
const BOT_PATH = '.github/workflows/alibi-bot.yml';
const withYaml = (path: string): string[] => [path, path.replace(/yml$/, 'yaml')];
const WORKFLOW_PATHS = withYaml(WORKFLOW_PATH);

export interface Initialized {
  written: string[];
  /** Files that were there already, and are as they were. */
  kept: string[];
  suites: Record<string, Suite>;
  /** What the written suites may lack. */
  warnings: string[];
  /** What is not carried over from an existing workflow's path filters, or not exactly. */
  filterNotes: string[];
  /** How to edit that workflow, which then takes the place of a new one. */
  wiring?: string;
}

/** The guarded jobs. Where those leave tests with no suite, the jobs that always run are taken to run them. */
function movedSuites(
  { suites, unguarded }: MoveIn,
  tree: Tree,
  { done }: Surveys,
): { suites: Record<string, Suite>; warnings: string[] } {
  const known = {
    packages: done.flatMap(({ survey }) => survey.packages),
    testFiles: done.flatMap(({ survey }) => survey.testFiles),
  };
  const gapsOf = (checks: Record<string, Suite>): Gap[] =>
    buildCatalog(checks, { version: 1, checks }, tree, known, []).gaps;
  const checks = gapsOf(suites).length > 0 ? { ...suites, ...unguarded } : suites;
  const orphans = gapsOf(checks).flatMap(({ path }) => path ?? []);
  const warning = `No suite runs ${listOf(orphans)}. Until tests are among some test suite's \`inputs\` or \`exclude\`, every plan is full.`;
  return { suites: checks, warnings: orphans.length > 0 ? [warning] : [] };
}

interface Planner extends PlanningWorkflow {
  /** It can be dispatched, and has no schedule of its own. */
  awaitsDailyRun: boolean;
}

const NEW_PLANNER: Planner = { name: 'Alibi', file: nameOf(WORKFLOW_PATH), awaitsDailyRun: true };

/** GitHub names a workflow by its path when it has no `name`. */
function plannerAt(tree: Tree, paths: readonly string[]): Planner | undefined {
  const found = readWorkflows(tree).find(({ path }) => paths.includes(path));
  if (!found) return undefined;
  const events = eventsOf(found);
  return {
    name: text(found.data?.['name']) || found.path,
    file: nameOf(found.path),
    awaitsDailyRun: events.has('workflow_dispatch') && !events.has('schedule'),
  };
}

/** Chooses the suites: the config's own, the jobs behind a workflow's path filters, or what the providers discover. */
async function chooseSuites(
  comparison: Comparison,
  action: string,
): Promise<Omit<Initialized, 'written' | 'kept'> & { surveys: Surveys; planner?: Planner }> {
  const { head } = comparison;
  const surveys = await surveyAll(PROVIDERS, { tree: head });
  const config = await loadConfig(head);
  const { moved, warnings: filterNotes } = moveIn(head);
  const jobs = Object.keys(moved?.suites ?? {});
  const isSetUp = config !== undefined || WORKFLOW_PATHS.some((path) => head.has(path));
  if (moved && (!isSetUp || jobs.every((id) => config?.checks?.[id]?.job === id))) {
    const { suites, warnings } = config?.checks
      ? { suites: config.checks, warnings: [] }
      : movedSuites(moved, head, surveys);
    const gated = Object.values(suites).flatMap(({ job }) => job ?? []);
    const wiring = moved.wiring(gated);
    return {
      surveys,
      suites,
      warnings,
      filterNotes,
      wiring: wiringText(wiring, action),
      planner: plannerAt(head, [wiring.workflow]),
    };
  }
  const advice = `The path filters of ${listOf(jobs)} are not carried over, since Alibi is set up already. To start from them, move its config and workflow aside and run this again.`;
  return {
    surveys,
    suites: config?.checks ?? discoveredSuites(surveys),
    warnings: config?.checks ? [] : discoveryGaps(surveys).map(({ detail }) => detail),
    filterNotes: moved ? [advice] : filterNotes,
    planner: plannerAt(head, WORKFLOW_PATHS),
  };
}

/** Writes the discovered config and a workflow. `action` is what the workflow's `uses:` names. */
export async function init(cwd: string, action: string): Promise<Initialized> {
  const git = await Git.open(cwd);
  const {
    surveys,
    planner = NEW_PLANNER,
    ...chosen
  } = await withSubject({ cwd }, ({ comparison }) => chooseSuites(comparison, action), []);
  const { suites, warnings, filterNotes, wiring } = chosen;
  const remoteDefault = await remoteDefaultBranch(git);
  const branch =
    remoteDefault?.replace(/^origin\//, '') ??
    ((await git.find(['rev-parse', '--verify', '--quiet', 'refs/heads/master'])) ? 'master' : 'main');
  const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));

  const result: Initialized = { written: [], kept: [], ...chosen };
  const files = [
    { names: CONFIG_PATHS, text: configTemplate(suites, [...warnings, ...(wiring === undefined ? [] : filterNotes)]) },
    ...(wiring === undefined ? [{ names: WORKFLOW_PATHS, text: workflowTemplate({ action, branch, setup }) }] : []),
    { names: withYaml(BOT_PATH), text: botWorkflowTemplate({ action, ...planner }) },
    // A workflow of the user's own may also deploy, so it is never started unasked.
    ...(wiring === undefined && planner.awaitsDailyRun
      ? [{ names: withYaml(DAILY_PATH), text: dailyWorkflowTemplate(planner.file) }]
      : []),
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
