// Where a checkout stands. It writes nothing.
import { openFailuresOf } from '../../core/ledger/failures.js';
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
import { configAndPaths, type Here } from '../plan/checkout.js';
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
  return { openFailures: openFailuresOf(ledger.state), classes, guard, problems: ledger.problems };
}

/** `cwd` is in the checkout, whose history shows whether the guard still runs. */
export async function statusWithGuard(ledger: Ledger, here: Here, cwd: string): Promise<Status> {
  const { trust } = here.config;
  if (!trust?.guard) return statusOf(ledger, here);
  const git = await Git.open(cwd);
  const history = new History(git);
  const tip = async (): Promise<string | undefined> =>
    history.commitAt((await remoteDefaultBranch(git)) ?? (await defaultBranch(git)) ?? 'HEAD');
  const { uncovered } = await shareIn(cwd);
  const guards = new Map<string | undefined, GuardStanding>();
  for (const [workflow, { state }] of viewsOf(ledger, here)) {
    const guard = guardStanding(trust, { ...(await lagOf(here.config, state, history, tip)), uncovered });
    if (guard)
      guards.set(workflow, guard.holds || !workflow ? guard : { ...guard, detail: `${workflow}: ${guard.detail}` });
  }
  return statusOf(ledger, here, guards);
}

/** As the next run would find things: with the repairs that it would record. */
export async function statusUnder(here: Here, options: PlanOptions, warn: (message: string) => void): Promise<Status> {
  const local = await openLocalLedger(options);
  const pending = await local.pendingRepairs(here.config, warn);
  return statusWithGuard(
    withEntries(local.ledger, pending(nextTime(local.ledger, now()))),
    here,
    options.cwd ?? process.cwd(),
  );
}

export async function status(options: PlanOptions, warn: (message: string) => void): Promise<Status> {
  return statusUnder(await configAndPaths(options), options, warn);
}
