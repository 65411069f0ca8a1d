// Replans recent changes with each proposed entry, and keeps those that save something.
import { ensure, sumOf } from '../../util/collections.js';
import type { DoctorContext } from './context.js';
import { ranked, type Diagnosis, type Finding, type Gain } from './finding.js';
import type { Entry } from './replay.js';

/** Each takes up to two more graphs. */
const MOST_TRIED = 12;
/** Of all check runs. A smaller gain is not worth the risk of a wrong entry. */
const LEAST_GAIN = 0.001;

/** A finding whose entry is meant to make plans smaller. */
export interface Proposal extends Finding {
  proposes?: Entry;
  /** What to advise if the entry gains nothing. Without it, the finding goes too. */
  otherwise?: string;
}

type Measured = Pick<Diagnosis, 'findings' | 'gain' | 'dropped'>;

type Change = DoctorContext['replayed'][number];

/** The check runs that each of `changes` needs with the chosen entries. Nothing is planned twice. */
function runCounter({ replannerWith }: DoctorContext, tried: readonly Proposal[]) {
  const known = new Map<string, Map<Change, number>>();
  let latest: { key: string; replanner: ReturnType<typeof replannerWith> } | undefined;
  return async (chosen: readonly Proposal[], changes: readonly Change[]): Promise<number[]> => {
    const key = chosen.map((proposal) => tried.indexOf(proposal)).join();
    const runs = ensure(known, key, () => new Map<Change, number>());
    for (const change of changes.filter((other) => !runs.has(other))) {
      if (latest?.key !== key)
        latest = { key, replanner: replannerWith(chosen.flatMap(({ proposes }) => proposes ?? [])) };
      runs.set(change, (await latest.replanner)(change.paths).plan.selected.length);
    }
    return changes.map((change) => runs.get(change) ?? 0);
  };
}

export async function withGains(context: DoctorContext, proposals: readonly Proposal[]): Promise<Measured> {
  const { replayed, recent } = context;
  const offered = ranked(proposals.filter(({ proposes }) => proposes));
  // A cost is the most that its entry can save.
  const tried = offered.filter(({ cost }) => replayed !== recent || cost?.runs !== 0).slice(0, MOST_TRIED);
  const all = tried.length === 0 ? [] : replayed.filter(({ paths }) => paths.length > 0);
  const runsWith = runCounter(context, tried);
  const savedBy = async (chosen: Proposal[], over: Proposal[], changes: Change[]): Promise<number[]> => {
    const [before, after] = [await runsWith(over, changes), await runsWith(chosen, changes)];
    return before.map((runs, index) => runs - (after[index] ?? runs));
  };
  const gainOf = async (chosen: Proposal[], over: Proposal[], changes = all): Promise<Gain> => {
    const saved = await savedBy(chosen, over, changes);
    return { runs: sumOf(saved, (runs) => runs), commits: saved.filter((runs) => runs > 0).length };
  };
  const total = sumOf(await runsWith([], all), (runs) => runs);
  const counts = ({ runs }: Gain): boolean => runs > total * LEAST_GAIN;
  // Few plans get smaller even with every entry. One that gains nothing there needs no replay of the rest.
  const saved = await savedBy(tried, [], all);
  const hopeful = all.filter((_, index) => (saved[index] ?? 0) > 0);
  const measured = async (chosen: Proposal[], over: Proposal[]): Promise<Gain | undefined> => {
    const gain = counts(await gainOf(chosen, over, hopeful)) ? await gainOf(chosen, over) : undefined;
    return gain && counts(gain) ? gain : undefined;
  };

  const gains = new Map<Proposal, Gain>();
  for (const proposal of tried) {
    const gain = await measured([proposal], []);
    if (gain) gains.set(proposal, gain);
  }
  let kept = tried.filter((proposal) => gains.has(proposal));
  // Where two causes select the same checks, neither entry gains alone. Those stay that the whole would miss.
  if (counts(await gainOf(tried, kept, hopeful))) {
    kept = tried;
    for (const proposal of tried.filter((other) => !gains.has(other)).toReversed()) {
      const others = kept.filter((other) => other !== proposal);
      const gain = await measured(kept, others);
      if (gain) gains.set(proposal, { ...gain, together: true });
      else kept = others;
    }
  }
  const findings = proposals.flatMap((proposal): Finding[] => {
    const { proposes, otherwise, ...finding } = proposal;
    if (!proposes || gains.has(proposal)) return [{ ...finding, gain: gains.get(proposal) }];
    return otherwise === undefined ? [] : [{ ...finding, fix: { advice: otherwise } }];
  });
  const dropped = offered.length - kept.length;
  return kept.length === 0
    ? { findings, dropped }
    : { findings, dropped, gain: { ...(await gainOf(kept, [])), of: total } };
}
