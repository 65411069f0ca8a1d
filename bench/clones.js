// A cold plan of the newest commit of each clone that ALIBI_REPOSITORY lists, against the floor. No clone is changed.
import { basename, delimiter, resolve } from 'node:path';
import { test } from 'vitest';
import { CLI } from '../test/support/cli.js';
import { scratch } from '../test/support/repo.js';
import { FLOOR, median, processorSeconds, timed } from './support/timing.js';

const ROUNDS = 5;
const CLONES = process.env.ALIBI_REPOSITORY?.split(delimiter).map((path) => resolve(path)) ?? [];
const CLOCKS = { wall: (root, command) => timed(root, command, { quiet: true }).seconds, processor: processorSeconds };

/** With a state folder of its own, it finds no cache. */
const coldPlan = () => [
  process.execPath,
  CLI,
  'plan',
  '--base',
  'HEAD~1',
  '--head',
  'HEAD',
  '--json',
  '--state',
  scratch(),
];

test.skipIf(CLONES.length === 0)('cold plans of clones', () => {
  for (const root of CLONES) {
    const figures = Object.entries(CLOCKS).map(([name, seconds]) => {
      const pairs = Array.from({ length: ROUNDS }, () => [seconds(root, coldPlan()), seconds(root, FLOOR)]);
      const [own, ratio] = [median(pairs.map(([plan]) => plan)), median(pairs.map(([plan, floor]) => plan / floor))];
      return `${name} ${own.toFixed(2)} s, ${ratio.toFixed(1)} × floor`;
    });
    const commit = timed(root, ['git', 'rev-parse', '--short', 'HEAD']).stdout.trim();
    console.log(`${basename(root)} at ${commit}: ${figures.join('; ')}`);
  }
});
