// The smallest edit by which the repository's own workflows skip tests, and the suites that go with it.
import type { Config, Suite } from '../../../config/config.js';
import { filteredJobs, typeOfJob, type Filtered } from '../../../config/paths-filter/move-in.js';
import type { Workflow } from '../../../config/workflows/read.js';
import { runsTests } from '../../../core/plan/check-types.js';
import type { Guard } from '../../../core/trust/settings.js';
import { buildCatalog } from '../../../evidence/catalog/build.js';
import type { Surveys } from '../../../evidence/catalog/surveys.js';
import { groupBy, sumOf, unique } from '../../../util/collections.js';
import { nameOf } from '../../../util/paths.js';
import { listOf } from '../../../util/words.js';
import type { Ci, Job } from '../ci/index.js';
import { Draft, type FileEdit, type ReadFile } from '../wiring/draft.js';
import { CannotWire, wire, type Wired } from '../wiring/index.js';
import { jobWith } from '../wiring/own-jobs.js';
import { wireTriggers } from '../wiring/triggers.js';
import { candidatesIn, type Candidate, type PlannedSuite, type Reasons } from './candidates.js';
import { nameSuites, narrowed, stays, underOnePlan, wholeJobs, worthwhile, type Leave } from './choose.js';
import { declaredFor, isSettled, nameAsDeclared } from './declared.js';
import { strayGlobs } from './globs.js';
import { uncoveredIn, type Uncovered } from './uncovered.js';

export interface ProposalRequest {
  ci: Ci;
  surveys: Surveys;
  read: ReadFile;
  action: string;
  branch: string;
  /** Every job that can be taken, and not only those that run much of the tests. */
  all: boolean;
  /** The suites that the config has already. Without `all`, only their jobs are edited. */
  declared?: Record<string, Suite>;
}

export interface Proposal {
  /** Those that the config lacks. */
  suites: Record<string, Suite>;
  /** The `workflow` that a declared suite now needs, since a second one plans. */
  homes: Map<string, string>;
  chosen: Candidate[];
  wired: Map<Workflow, Wired>;
  edits: FileEdit[];
  guard?: Guard;
  uncovered: Uncovered[];
  notes: string[];
  /** What is not carried over from path filters, or not exactly. */
  filterNotes: string[];
}

/** Whether some job may run tests, so that a new workflow would run them twice. */
export function testsInCi({ jobs, workflows }: Ci): boolean {
  const mayTest = ({ home, steps }: Job): boolean =>
    runsTests({ type: typeOfJob(home.id) }) &&
    (steps.length === 0 || steps.some(({ fields, roles }) => fields['run'] !== undefined && roles.has('check')));
  return (
    workflows.some(({ error }) => error !== undefined) ||
    jobs.some((job) => mayTest(job) || job.steps.some(({ roles }) => roles.has('tests')))
  );
}

async function choose(
  request: ProposalRequest,
  filtered: Filtered,
  reasons: Reasons,
  leave: Leave,
): Promise<Candidate[]> {
  const { ci, surveys, all, declared = {} } = request;
  const byFile = (await candidatesIn(ci, surveys, filtered, reasons)).filter(
    (candidate) =>
      !isSettled(ci, candidate) && declaredFor(declared, candidate).every(([, { run }]) => run !== undefined),
  );
  // Beside jobs that skip by file, a filter that would only be copied to `inputs` is not worth its lines.
  const whole = unique(ci.jobs.map(({ workflow }) => workflow))
    .filter((workflow) => all || request.declared || !byFile.some((each) => each.workflow === workflow && each.guard))
    .flatMap((workflow) => wholeJobs(surveys.tree, ci, filtered, workflow, (text) => filtered.warnings.push(text)))
    .filter((candidate) => !isSettled(ci, candidate))
    .filter(({ workflow, id }) => !byFile.some((each) => each.workflow === workflow && each.id === id));
  const found = [...byFile, ...whole];
  nameAsDeclared(ci, declared, found);
  const isDeclared = ({ name }: PlannedSuite): boolean => name !== '';
  const named = all
    ? found
    : request.declared
      ? narrowed(found, isDeclared, (left) => leave(left, 'the config has no suite for it; `--all` adds one'))
      : worthwhile(
          found,
          sumOf(surveys.done, ({ survey }) => survey.testFiles.length),
          leave,
        );
  nameSuites(named, Object.keys(declared));
  return underOnePlan(named, leave);
}

/** Those that plan already, or will. */
export function plannersOf({ workflows }: Ci, chosen: readonly Candidate[]): Workflow[] {
  return workflows.filter(
    (workflow) => chosen.some((each) => each.workflow === workflow) || jobWith(workflow, 'plan') !== undefined,
  );
}

/** Goes on without the jobs whose text cannot be edited. */
function wireAll(
  request: ProposalRequest,
  filtered: Filtered,
  candidates: Candidate[],
  leave: Leave,
): Pick<Proposal, 'chosen' | 'wired'> & { draft: Draft } {
  const draft = new Draft(request.read);
  const isOneOfSeveral = plannersOf(request.ci, candidates).length > 1;
  try {
    const wired = [...groupBy(candidates, ({ workflow }) => workflow)].map(
      ([workflow, own]) => [workflow, wire({ ...request, filtered, draft, isOneOfSeveral }, workflow, own)] as const,
    );
    return { chosen: candidates, wired: new Map(wired), draft };
  } catch (error) {
    if (!(error instanceof CannotWire)) throw error;
    for (const candidate of error.candidates) leave(candidate, error.message);
    return wireAll(
      request,
      filtered,
      candidates.filter((each) => !error.candidates.includes(each)),
      leave,
    );
  }
}

/** A test with no suite makes every plan full. These are run by jobs that Alibi leaves alone, or by none. */
function excludeOthers(suites: Record<string, Suite>, { surveys, declared }: ProposalRequest): string[] {
  const checks = { ...declared, ...suites };
  const config: Config = { version: 1, checks };
  const known = {
    packages: surveys.done.flatMap(({ survey }) => survey.packages),
    testFiles: surveys.done.flatMap(({ survey }) => survey.testFiles),
  };
  const { gaps, entries } = buildCatalog(checks, config, surveys.tree, known, []);
  const others = gaps.flatMap(({ code, path }) => (code === 'unowned-test' && path !== undefined ? path : []));
  const testing = Object.values(suites).filter(runsTests);
  // On another kind of suite, `exclude` would take them out of what it depends on.
  const holder = testing.find(({ files }) => files) ?? testing.find(({ each }) => each) ?? testing[0];
  if (others.length === 0 || Object.keys(suites).length === 0) return [];
  if (!holder)
    return [
      `No suite runs ${listOf(others)}. Until tests are among some test suite's \`inputs\` or \`exclude\`, every plan is full.`,
    ];
  const paths = entries.flatMap(({ check }) => check.path ?? []);
  holder.exclude = unique([...(holder.exclude ?? []), ...strayGlobs(surveys.tree, others, paths)]);
  return [
    `No suite runs ${listOf(others)}, so \`exclude\` names ${others.length === 1 ? 'it' : 'them'}. A job that runs such a test goes on as before.`,
  ];
}

function wholeNotes(chosen: readonly Candidate[]): string[] {
  return chosen
    .flatMap(({ suites }) => suites)
    .flatMap(({ name, steps: [first] }) =>
      first?.whyWhole ? `The suite ${name} runs whole or not at all: ${first.whyWhole}.` : [],
    );
}

export async function propose(request: ProposalRequest): Promise<Proposal> {
  const { ci, surveys, branch, declared = {} } = request;
  const filtered = filteredJobs(surveys.tree, ci.workflows);
  const reasons: Reasons = new Map();
  const leave: Leave = (candidate, why) => {
    for (const { step } of candidate.suites.flatMap(({ steps }) => steps)) reasons.set(step, why);
    if (!candidate.job && !request.declared) filtered.warnings.push(stays(candidate, why));
  };
  const { chosen, wired, draft } = wireAll(request, filtered, await choose(request, filtered, reasons, leave), leave);
  const triggers = [...wired].map(([workflow, { report }]) => {
    const conditions = chosen.find((each) => each.workflow === workflow)?.conditions ?? [];
    return wireTriggers(draft, workflow, { ci, branch, report, conditions });
  });
  const planners = plannersOf(ci, chosen);
  const isOneOfSeveral = planners.length > 1 || Object.values(declared).some(({ workflow }) => workflow !== undefined);
  const homes = Object.entries(declared).flatMap(([name, { job = '', workflow }]): [string, string][] => {
    const having = planners.filter(({ jobs }) => jobs.has(job));
    const home = having.find((each) => jobWith(each, 'plan') !== undefined) ?? having[0];
    return isOneOfSeveral && workflow === undefined && home ? [[name, nameOf(home.path)]] : [];
  });
  const entries = chosen.flatMap(({ workflow, id, suites }) =>
    suites.map(({ name, suite: { run, cwd, env, ...what } }): [string, Suite] => [
      name,
      { ...what, job: id, workflow: isOneOfSeveral ? nameOf(workflow.path) : undefined, run, cwd, env },
    ]),
  );
  const suites = Object.fromEntries(entries.filter(([name]) => !Object.hasOwn(declared, name)));
  const hasQueue = triggers.every(({ isInQueue }) => isInQueue);
  const movesIn = chosen.some(({ guard }) => guard) && triggers.every(({ isOnBranch }) => isOnBranch);
  const isFiltered = ({ workflow, id }: Job): boolean => typeof filtered.guards.get(workflow)?.get(id) === 'object';
  return {
    suites,
    homes: new Map(homes),
    chosen,
    wired,
    edits: draft.edits(),
    guard: wired.size === 0 ? undefined : hasQueue ? 'merge-queue' : movesIn ? 'default-branch' : undefined,
    uncovered: uncoveredIn(ci, chosen, reasons, isFiltered),
    notes: unique([
      ...excludeOthers(suites, request),
      ...wholeNotes(chosen),
      ...[...wired.values(), ...triggers].flatMap(({ notes }) => notes),
    ]),
    filterNotes: unique(filtered.warnings),
  };
}
