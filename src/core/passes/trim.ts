import type { PassedJob, Passes } from './passes.js';

const isShared = ({ passes }: PassedJob): boolean =>
  [...passes.values()].some(({ footprint }) => footprint?.sharesModules);

/** A job whose tests shared their modules stays whole, since one's footprint may explain what another saw. */
export function withoutChecks(store: Passes, checks: ReadonlySet<string>): Passes {
  const jobs = store.jobs.map((job) =>
    isShared(job) ? job : { ...job, passes: new Map([...job.passes].filter(([id]) => !checks.has(id))) },
  );
  return { ...store, jobs };
}
