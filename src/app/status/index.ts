// Where a checkout stands. It writes nothing.
import { basename } from 'node:path';
import { openFailuresOf } from '../../core/ledger/failures.js';
import { flakyChecks } from '../../core/ledger/flakes.js';
import { nextTime, withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { seenBy } from '../../core/ledger/views.js';
import { ceilingOver, withAllowance } from '../../core/trust/ceiling.js';
import { classesOf } from '../../core/trust/classes.js';
import { guardStanding, type GuardStanding } from '../../core/trust/guards.js';
import { readiness, type Readiness } from '../../core/trust/readiness.js';
import { talliesOf, type Subject } from '../../core/trust/tallies.js';
import { remoteDefaultBranch } from '../../git/base.js';
import { defaultBranch } from '../../git/branches.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import type { ClassStatus, Status } from '../../render/terminal/status.js';
import { now } from '../../store/clock.js';
import { groupBy } from '../../util/collections.js';
import type { Here } from '../plan/checkout.js';
import { lagOf } from '../plan/guard.js';
import type { PlanOptions } from '../plan/options.js';
import { shareIn } from '../plan/share.js';
import { setupOf } from '../ledger/repairs.js';
import { openLocalLedger } from '../ledger/local.js';
import { pathKinds } from '../plan/path-kinds.js';

/** The ledger as each workflow sees it. While every run has had all suites, as local ones do, they stand alike. */
function viewsOf(ledger: Ledger, { config }: Here): Map<string | undefined, Ledger> {
  const suites = Object.entries(config.checks ?? {});
  if (ledger.state.parts.size === 0 || suites.length === 0) return new Map([[undefined, ledger]]);
  const byWorkflow = [...groupBy(suites, ([, { workflow }]) => workflow)];
  return new Map(
    byWorkflow.map(([workflow, own]) => [
      workflow,
      seenBy(
        ledger,
        own.map(([name]) => name),
      ),
    ]),
  );
}

/** `guards` are by workflow. */
export function statusOf(ledger: Ledger, here: Here, guards?: ReadonlyMap<string | undefined, GuardStanding>): Status {
  const { config, paths } = here;
  const { trust } = config;
  const today = { trust, setup: setupOf(config), now: now() };
  const terms = { trust, isDeclared: config.checks !== undefined };
  const classes = [...viewsOf(ledger, here)].flatMap(([workflow, seen]) =>
    classesOf(trust).map((trustClass): ClassStatus => {
      const [first, second] = talliesOf([trustClass], paths, pathKinds(config));
      const of = (subject: Subject): Readiness =>
        withAllowance(readiness(seen, trustClass, subject, today), guards?.get(workflow), terms);
      const ceiling = ceilingOver(trustClass, terms);
      return { ...of(first?.subject ?? 'code'), prose: second && of(second.subject), ceiling, workflow };
    }),
  );
  const standings = [...(guards?.values() ?? [])];
  const guard = standings.find(({ holds }) => !holds) ?? standings[0];
  const flaky = flakyChecks(ledger.journal.events, today.now);
  return { openFailures: openFailuresOf(ledger.state), flaky, classes, guard, problems: ledger.problems };
}

/** The default branch, whose history shows whether the guard still runs. */
interface Branch {
  history: Pick<History, 'firstParents'>;
  tip: () => Promise<string | undefined>;
  /** The suites that the guard's runs leave out. */
  uncovered: string[] | undefined;
}

export async function statusOn(ledger: Ledger, here: Here, { history, tip, uncovered }: Branch): Promise<Status> {
  const guards = new Map<string | undefined, GuardStanding>();
  for (const [workflow, { state }] of viewsOf(ledger, here)) {
    const guard = guardStanding(here.config.trust, { ...(await lagOf(here.config, state, history, tip)), uncovered });
    if (guard)
      guards.set(workflow, guard.holds || !workflow ? guard : { ...guard, detail: `${workflow}: ${guard.detail}` });
  }
  return statusOf(ledger, here, guards);
}

/** By the default branch as the checkout at `cwd` has it. */
export async function statusWithGuard(ledger: Ledger, here: Here, cwd: string): Promise<Status> {
  if (!here.config.trust?.guard) return statusOf(ledger, here);
  const git = await Git.open(cwd);
  const history = new History(git);
  const tip = async (): Promise<string | undefined> =>
    history.commitAt((await remoteDefaultBranch(git)) ?? (await defaultBranch(git)) ?? 'HEAD');
  return statusOn(ledger, here, { history, tip, uncovered: (await shareIn(cwd)).uncovered });
}

export interface Standing {
  /** Its name, for people. */
  repository: string;
  ledger: Ledger;
  status: Status;
}

/** As the next run would find things: with the repairs that it would record. */
export async function standingUnder(
  here: Here,
  options: PlanOptions,
  warn: (message: string) => void,
): Promise<Standing> {
  const cwd = options.cwd ?? process.cwd();
  const local = await openLocalLedger(options);
  const pending = await local.pendingRepairs(here.config, warn);
  const ledger = withEntries(local.ledger, pending(nextTime(local.ledger, now())));
  return { repository: basename(local.root), ledger, status: await statusWithGuard(ledger, here, cwd) };
}
