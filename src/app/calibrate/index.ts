// Undoes past commits and breaks files, in a copy of the checkout, to see whether the plans catch what then fails.
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Config } from '../../config/config.js';
import { requireCommit } from '../../git/base.js';
import { GitBlobs } from '../../git/blobs.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { Tree } from '../../git/tree.js';
import { catchingSignals } from '../../run/process.js';
import { sortedUnique } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { THIS_MACHINE } from '../passes/offer.js';
import { PassRecorder } from '../passes/recorder.js';
import { jobsToRun, runBaseline } from './baseline.js';
import { Campaign } from './campaign.js';
import { loadFaults, ruinOf } from './faults.js';
import { Goals } from './goals.js';
import { Needs, type Need } from './need.js';
import type { Calibration } from './render.js';
import type { CalibrationRequest } from './request.js';
import { isSource, rolesOf } from './roles.js';
import { Sandbox, withoutGitVariables } from './sandbox/index.js';
import { planTrial, type Bench } from './trial.js';
import { MAX_UNDONE_COMMITS, Undos } from './undos.js';
import { Workshop } from './workshop.js';

/** With no class declared, the trials show what one for all files would earn. */
function withClass(config: Config): Config {
  if (Object.keys(config.trust?.classes ?? {}).length > 0) return config;
  return { ...config, trust: { ...config.trust, classes: { all: { paths: ['**'] } } } };
}

/** A class that holds code is ready for code without its prose, which is sought at any cost only when it is named. */
function lacksOf(goals: Goals, { className }: CalibrationRequest): Need[] {
  return goals.open().filter(({ subject, isMixed }) => subject === 'code' || !isMixed || className !== undefined);
}

async function tryFaults(
  request: CalibrationRequest,
  original: Git,
  bench: Bench,
  workshop: Workshop,
  start: number,
): Promise<Calibration> {
  const { config, sandbox, base } = bench;
  const git = await sandbox.git();
  const tree = await Tree.read(git, new GitBlobs(git), base);
  const trial = await planTrial(bench);
  const roles = rolesOf(config, request.className, trial.planned.input.catalog.checks);
  if (roles.classes.length === 0)
    throw new UserError('Every class is `critical` and never skips, so no trial would count.');
  const goalsFor = (suites: string[]): Goals =>
    new Goals(new Needs(config, roles, tree.paths, suites), request.ledger, request.shard.total);
  const nothing = { results: [], unskippable: [], passedOver: 0, untried: [], notes: [], lacks: [] };
  if (lacksOf(goalsFor(jobsToRun(request, trial).map(({ suite }) => suite)), request).length === 0)
    return { ...nothing, ending: 'enough' };

  const languages = await loadFaults();
  const sources = tree.paths.filter((path) => tree.isFile(path) && isSource(path) && roles.subjectOf(path) === 'code');
  await tree.load(sources);
  const baseline = await runBaseline(request, { bench, workshop, trial, ruin: ruinOf(languages, tree, sources) });
  const goals = goalsFor([...baseline.suites]);
  const undos = new Undos(original, tree, roles);
  const campaign = new Campaign(request, { bench, workshop, baseline, goals, undos, roles, tree, languages, start });
  await campaign.run();

  const { results, passedOver, cut } = campaign;
  const lacks = lacksOf(goals, request);
  const prose = goals.open('prose').filter((need) => !lacks.includes(need) && !cut);
  const run = new Set(results.map(({ path }) => path));
  const isCut = cut === 'interrupted' || lacks.length > 0;
  return {
    results,
    unskippable: sortedUnique([...passedOver.values()].map(({ path }) => path).filter((path) => !run.has(path))),
    passedOver: passedOver.size,
    untried: baseline.untried,
    notes: [
      ...baseline.notes,
      ...prose.map(
        ({ className: id }) =>
          `The prose of ${id} has too few changes that could share a run, so a pull request that edits prose there still runs everything. Name the class to try them one by one.`,
      ),
    ],
    lacks: lacks.map(({ className: id, subject, trials, challenges, renewals }) => ({
      id,
      subject,
      trials,
      challenges,
      renewals,
    })),
    ending: isCut ? (cut ?? 'no-more-faults') : 'enough',
  };
}

export async function calibrate(request: CalibrationRequest): Promise<Calibration> {
  const start = performance.now();
  const git = await Git.open(request.cwd);
  const history = new History(git, { onFetch: () => request.announce('Fetching the history') });
  const isWhole = await history.deepen(await requireCommit(history, 'HEAD'), MAX_UNDONE_COMMITS);
  const inCopy = async (stop: AbortSignal): Promise<Calibration> => {
    const sandbox = new Sandbox(git.root);
    const quiet = openSync(devNull, 'w');
    try {
      request.announce('Copying the checkout');
      const bench: Bench = {
        sandbox,
        base: await sandbox.fill(),
        config: withClass(request.config),
        stop,
        recorder: new PassRecorder(await sandbox.git(), THIS_MACHINE),
        trigger: { ...request.trigger, kind: 'local', onDefault: false },
        unsteered: new Set(),
      };
      return await tryFaults(request, git, bench, new Workshop(bench, request.build, quiet), start);
    } finally {
      closeSync(quiet);
      sandbox.dispose();
    }
  };
  const calibration = await withoutGitVariables(git, () => catchingSignals(inCopy));
  const shallow = 'This clone is shallow, and its history could not be fetched. Check it out with `fetch-depth: 0`.';
  return isWhole ? calibration : { ...calibration, notes: [...calibration.notes, shallow] };
}
