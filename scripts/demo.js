// Copies the sample project into a scratch repository, edits one file, and shows the whole cycle.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'alibi-demo-'));

function git(...args) {
  execFileSync(
    'git',
    ['-c', 'user.name=demo', '-c', 'user.email=demo@example.invalid', '-c', 'commit.gpgsign=false', ...args],
    { cwd },
  );
}

function alibi(...args) {
  console.log(`\n$ alibi ${args.join(' ')}`);
  const env = { ...process.env, ...(process.stdout.isTTY && { FORCE_COLOR: '1' }) };
  const { status, stdout, stderr } = spawnSync(process.execPath, [inProject('dist/cli/index.js'), ...args], {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status === 2) throw new Error(stderr);
  return stdout.trimEnd();
}

try {
  cpSync(inProject('fixtures/shop'), cwd, { recursive: true });
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'Open the shop');
  appendFileSync(join(cwd, 'src/money.js'), "export const CURRENCY = 'USD';\n");
  console.log('In a copy of fixtures/shop, with src/money.js edited:');
  console.log(alibi('plan'));
  console.log(alibi('explain', 'test/cart.test.js'));
  console.log('\nNow with a slip in that edit. Everything runs, and the results are compared with the plan:');
  const money = join(cwd, 'src/money.js');
  writeFileSync(money, readFileSync(money, 'utf8').replace('toFixed(2)', 'toFixed(1)'));
  const comment = alibi('run', '--markdown');
  console.log('The tests failed, as they should. Their output is left out here.');
  console.log(alibi('verify'));
  console.log(`The pull request would get this comment:\n\n${comment}`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
