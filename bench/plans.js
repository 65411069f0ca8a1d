// What a plan costs, against the floor (starting Node, and reading every blob once) and against other selectors.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../test/support/cli.js';
import { scratch } from '../test/support/repo.js';
import { monorepo, SHAPES } from './support/monorepos.js';
import { peersFor } from './support/peers.js';
import { FLOOR, median, timed } from './support/timing.js';

const ROUNDS = 7;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const planOf = (commit) => [CLI, 'plan', '--base', `${commit}~1`, '--head', commit, '--json'];

/** Alibi with no cache, with that of the commit before, and with that of this very plan. */
function alibis({ repo, affected }) {
  const state = join(repo.root, '.git/alibi');
  return Object.entries({ cold: undefined, 'warm, next commit': 'HEAD~1', 'warm, same commit': 'HEAD' }).map(
    ([how, known]) => {
      const kept = scratch();
      if (known) timed(repo.root, [process.execPath, ...planOf(known), '--state', kept]);
      return {
        name: `alibi, ${how}`,
        command: [process.execPath, ...planOf('HEAD')],
        prepare() {
          rmSync(state, { recursive: true, force: true });
          cpSync(kept, state, { recursive: true });
        },
        selects(output) {
          expect(JSON.parse(output).selected.map(({ path }) => path)).toEqual(affected);
          return `${affected.length} test files`;
        },
      };
    },
  );
}

/** Each run is paired with one of the floor, since the machine's speed may drift. */
function race({ repo }, { name, command, env, prepare, selects }, rounds = ROUNDS) {
  const run = (quiet) => {
    prepare();
    return timed(repo.root, command, { env, quiet });
  };
  const selected = selects(run(false).stdout);
  const pairs = Array.from({ length: rounds }, () => [
    run(true).seconds,
    timed(repo.root, FLOOR, { quiet: true }).seconds,
  ]);
  const seconds = median(pairs.map(([own]) => own));
  const ratio = median(pairs.map(([own, floor]) => own / floor));
  console.log(
    `  ${name.padEnd(26)} ${seconds.toFixed(2)} s  ${ratio.toFixed(1).padStart(5)} × floor  selects ${selected}`,
  );
  return seconds;
}

test.each(Object.keys(SHAPES))('10,000 files, %s', (shape) => {
  const generated = monorepo(SHAPES[shape], 100);
  console.log(`${shape}, ${generated.files} files`);
  for (const contestant of [...alibis(generated), ...peersFor(generated)]) race(generated, contestant);
});

test('100,000 files against 10,000', () => {
  const [small, large] = [100, 1000].map((packages) => {
    const generated = monorepo(SHAPES.plain, packages);
    const [cold] = alibis(generated);
    console.log(`plain, ${generated.files} files`);
    const seconds = race(generated, cold, 3);
    cold.prepare();
    const { stderr } = timed(generated.repo.root, [process.execPath, '--import', REPORT_MEMORY, ...planOf('HEAD')], {
      quiet: true,
    });
    console.log(`  peak memory ${Math.round(Number(stderr) / 1000)} MB`);
    return seconds;
  });
  console.log(`Ten times the files take ${(large / small).toFixed(1)} times as long`);
});
