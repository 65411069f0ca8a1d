// A plan from the warm server after an edit of one file, against a cold one; and the server's memory over many.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../test/support/cli.js';
import { connect } from '../test/support/mcp.js';
import { monorepo, SHAPES } from './support/monorepos.js';
import { median, timed } from './support/timing.js';

const [CALLS, PAIRED] = [500, 15];
/** On a signal, the server collects its garbage and tells what is left. */
const REPORT_HEAP =
  "data:text/javascript,process.on('SIGUSR2',()=>{gc();const m=process.memoryUsage();console.error(m.heapUsed+m.external,m.rss)})";

test('the warm server, on 10,000 files', async () => {
  const { repo, files } = monorepo(SHAPES.plain, 100);
  const paths = repo.git('ls-files', '*.ts').split('\n');
  const { call, transport } = await connect(repo.root, {
    command: [process.execPath, '--expose-gc', '--import', REPORT_HEAP, CLI],
  });
  const memory = () =>
    new Promise((resolve) => {
      transport.stderr.once('data', (text) =>
        resolve(
          String(text)
            .split(' ')
            .map((bytes) => Math.round(bytes / 1e6)),
        ),
      );
      process.kill(transport.pid, 'SIGUSR2');
    });
  await call('plan');
  console.log(`${files} files`);
  const pairs = [];
  for (let turn = 1; turn <= CALLS; turn++) {
    const path = paths[(turn * 7919) % paths.length];
    const text = readFileSync(join(repo.root, path), 'utf8');
    repo.write({ [path]: `${text}export const added = ${turn};\n` });
    const start = performance.now();
    const { planId } = await call('plan');
    const warm = (performance.now() - start) / 1000;
    if (turn <= PAIRED) {
      const cold = timed(repo.root, [process.execPath, CLI, 'plan', '--json', '--no-cache']);
      expect(JSON.parse(cold.stdout).id).toBe(planId);
      pairs.push({ warm, cold: cold.seconds, ratio: warm / cold.seconds });
    }
    if (turn === PAIRED)
      for (const name of ['warm', 'cold', 'ratio'])
        console.log(`  ${name} ${median(pairs.map((pair) => pair[name])).toFixed(2)}`);
    if (turn % 100 === 0 || turn === PAIRED)
      console.log(`  after ${turn} calls: %d MB in use, %d MB resident`, ...(await memory()));
    repo.write({ [path]: text });
  }
});
