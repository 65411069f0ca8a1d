// Random lives of a repository, through the built action: overlapping pushes, re-runs, flakes, expiry and API faults.
// ALIBI_LIVES=100 makes a campaign of it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { World } from '../../support/world.js';

const LIVES = Number(process.env.ALIBI_LIVES ?? 4);
const FIRST = Number(process.env.ALIBI_FIRST_LIFE ?? 1);
const STEPS = 30;
/** By a life's number. */
const GUARDS = ['merge-queue', undefined, undefined, 'default-branch'];

/** Each with its weight. */
const HAPPENINGS = { open: 4, advance: 7, merge: 6, push: 1, daily: 1, rerun: 2, cancel: 1, expire: 1 };

const step = fc.record({
  what: fc.oneof(...Object.entries(HAPPENINGS).map(([what, weight]) => ({ arbitrary: fc.constant(what), weight }))),
  which: fc.nat(1000),
  how: fc.nat(1000),
  trouble: fc.nat(1000),
});

test.each(Array.from({ length: LIVES }, (_, n) => FIRST + n))(
  'life %i: no gate is green over a check that failed or did not run, and nothing skips unguarded, or after a wrong skip was shown',
  { timeout: 600_000 },
  async (seed) => {
    const world = await World.start(GUARDS[seed % GUARDS.length]);
    for (const happening of fc.sample(step, { seed, numRuns: STEPS, unbiased: true })) await world.live(happening);
    await world.finishAll();
    if (process.env.ALIBI_LIVES) console.log(JSON.stringify(world.counts));
    expect(world.violations, world.story.join('\n')).toEqual([]);
    expect(Math.min(world.counts.green, world.counts.targeted)).toBeGreaterThan(0);
  },
);
