// Builds dist/ from nothing: tsc first, since ncc cannot drive TypeScript 7, then one ncc bundle for each entry.
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';

const BUILD = '.build';
const out = process.argv[2] ?? 'dist';
const ENTRIES = { action: 'action/main.js', cli: 'cli/main.js', library: 'index.js' };

function bundle(name, entry) {
  const options = ['--out', join(out, name), '--no-cache', '--quiet', '--license', 'licenses.txt'];
  return promisify(execFile)(process.execPath, [
    'node_modules/@vercel/ncc/dist/ncc/cli.js',
    'build',
    join(BUILD, entry),
    ...options,
  ]);
}

/** Only those that the library's entry leads to, so that users need no types of our dependencies. */
function copyDeclarations() {
  const files = new Set(['index.d.ts']);
  for (const file of files) {
    cpSync(join(BUILD, file), join(out, 'types', file));
    for (const [, specifier] of readFileSync(join(BUILD, file), 'utf8').matchAll(
      /(?:from |import\()['"]([^'"]+)['"]/g,
    )) {
      if (!specifier.startsWith('.')) throw new Error(`${file} exposes ${specifier} in the library's types`);
      files.add(posix.join(posix.dirname(file), specifier.replace(/\.js$/, '.d.ts')));
    }
  }
}

for (const folder of [BUILD, out]) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
await Promise.all(Object.entries(ENTRIES).map(([name, entry]) => bundle(name, entry)));
copyDeclarations();
const { configJsonSchema } = await import(`../${BUILD}/config/schema.js`);
writeFileSync(join(out, 'alibi.schema.json'), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
