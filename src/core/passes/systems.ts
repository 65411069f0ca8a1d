// A workflow's plan is made on one machine, and its jobs run on others. So a job adds its own system to its key.
import { ensure } from '../../util/collections.js';
import type { Passes } from './passes.js';

export const keyOn = (key: string, system: string): string => `${key} ${system}`;

export const withoutSystem = (key: string): string => key.replace(/ .*/s, '');

/** Keeps, of each suite's leg, the passes from the system that it last ran on, under the keys that a plan asks for. */
export function onLatestSystems(passes: Passes): Passes {
  const latest = new Map<string, string>();
  const jobs = passes.jobs
    .filter(({ key }) => ensure(latest, withoutSystem(key), () => key) === key)
    .map((job) => ({ ...job, key: withoutSystem(job.key) }));
  return { ...passes, jobs };
}

/** Keeps the passes from the systems that have all of these words, under the keys that a plan asks for. */
export function onSystemsWith(passes: Passes, words: readonly string[]): Passes {
  const jobs = passes.jobs
    .filter(({ key }) => words.every((word) => key.split(' ').includes(word)))
    .map((job) => ({ ...job, key: withoutSystem(job.key) }));
  return { ...passes, jobs };
}
