// Copies the sample project into a scratch repository, edits one file, and shows what Alibi makes of it.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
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
  execFileSync(process.execPath, [inProject('dist/cli/index.js'), ...args], { cwd, stdio: 'inherit' });
}

try {
  cpSync(inProject('fixtures/shop'), cwd, { recursive: true });
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'Open the shop');
  appendFileSync(join(cwd, 'src/money.js'), "export const CURRENCY = 'USD';\n");
  console.log('In a copy of fixtures/shop, with src/money.js edited:');
  alibi('plan');
  alibi('explain', 'test/cart.test.js');
  alibi('explain', 'data/rates.json');
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
