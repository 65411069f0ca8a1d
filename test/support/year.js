// A year of a busy repository as records, with the sums that a board must show, worked out beside them.
import { pack } from '../../src/core/ledger/digests.js';
import { record } from './records.js';

/** A Monday. */
const START = Date.parse('2030-01-07T00:00:00Z');
const HOUR = 3_600_000;
export const DAYS = 364;
export const dayAt = (day, hour = 0) => new Date(START + (day * 24 + hour) * HOUR).toISOString();

export const FLAKY = 'e2e:test/checkout.spec.js';
const RARE = 'unit:test/clock.test.js';
const FILES = ['src/db/schema.ts', 'package-lock.json', 'src/util/format.ts', 'src/cart/totals.ts'];
const MISSES = new Map([
  [40, 'unit:test/templates.test.js'],
  [190, 'unit:test/locales.test.js'],
  [361, 'unit:test/invoice.test.js'],
]);

export function simulatedYear(overrides = {}) {
  let [seed, number] = [7, 0];
  const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const zero = () => ({ runs: 0, ran: 0, skipped: 0, skippable: 0, planning: 0, tracing: 0, audits: 0 });
  const weeks = Array.from({ length: DAYS / 7 }, (_, week) => ({ start: dayAt(week * 7).slice(0, 10), ...zero() }));
  const flakes = { [FLAKY]: { flakes: 0, runs: 0 }, [RARE]: { flakes: 0, runs: 0 } };
  const files = Object.fromEntries(FILES.map((path) => [path, { path, runs: 0, checks: 0, seconds: 0 }]));

  const runOn = (day, hour, times, more) => {
    const week = weeks[Math.floor(day / 7)];
    week.runs++;
    for (const [name, seconds] of Object.entries(times)) week[name] += seconds;
    const ref = `https://github.com/acme/shop/actions/runs/${++number}`;
    const cost = { ...times, files: more.files };
    return { ...record(number, { ...overrides, ...more.run, ts: dayAt(day, hour), cost }), ref };
  };
  const pullOn = (day, hour) => {
    const missed = hour === 9 && MISSES.has(day) ? [MISSES.get(day)] : undefined;
    const [isFull, spared] = [day < 21 || missed !== undefined || random(10) === 0, 500 + random(600)];
    const times = isFull ? { ran: 1400, skippable: spared } : { ran: 1400 - spared, skipped: spared };
    const flaked = [day > 200 && random(15) === 0 && FLAKY, day === 350 && hour === 9 && RARE].filter(Boolean);
    const ran = Object.keys(flakes).filter((id) => flaked.includes(id) || (flakes[id].flakes > 0 && random(2) === 0));
    for (const id of ran) flakes[id].runs++;
    for (const id of flaked) flakes[id].flakes++;
    const burden = { path: FILES[random(FILES.length)], runs: 1, checks: 20 + random(200), seconds: 1400 - spared };
    if (day >= DAYS - 13 * 7) for (const key of ['runs', 'checks', 'seconds']) files[burden.path][key] += burden[key];
    const mode = isFull ? { challenged: number % 4 === 0 } : { outcome: 'TARGETED', trial: false };
    const run = { ...mode, missed, flaked, flakyRan: pack(ran) };
    return runOn(day, hour, { ...times, planning: 30, tracing: 200 }, { run, files: [burden] });
  };
  const days = Array.from({ length: DAYS }, (_, day) => {
    // Nothing runs for two weeks in the summer.
    if (day >= 210 && day < 224) return [];
    const pulls = Array.from({ length: day % 7 < 5 ? 6 + random(8) : random(2) }, (_, at) => pullOn(day, 9 + at));
    const daily = { unit: `commit/${day}`, scope: 'branch/main', onDefault: true, trial: false };
    return [...pulls, runOn(day, 23, { audits: 1400, planning: 30 }, { run: daily })];
  });
  return { days, weeks, flakes, files: Object.values(files).sort((a, b) => b.seconds - a.seconds) };
}
