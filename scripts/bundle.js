// Builds dist/ from nothing: tsc first, then one bundle for each entry, in chunks that load as they are needed.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { licensesOf } from './licenses.js';

const BUILD = '.build';
const out = process.argv[2] ?? 'dist';
const ENTRIES = [
  { name: 'action', entry: 'action/main.js', type: 'module' },
  // Node starts CommonJS sooner, which shows in a command that may take a fifth of a second.
  { name: 'cli', entry: 'cli/main.js', type: 'commonjs' },
  { name: 'library', entry: 'index.js', type: 'module' },
];

/** The cache is valid for one build alone: this code, with these dependencies. */
function stampBuild() {
  const code = readdirSync(BUILD, { recursive: true }).filter((file) => file.endsWith('.js'));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...code.sort().map((name) => join(BUILD, name))])
    hash.update(readFileSync(file));
  const digest = hash.digest('hex');
  return {
    name: 'stamp-build',
    transform: (source, id) =>
      /\.build[\\/]version\.js$/.test(id) ? source.replace('BUILD = undefined', `BUILD = '${digest}'`) : undefined,
  };
}

async function bundle({ name, entry, type }, plugins) {
  const dir = join(out, name);
  const build = await rolldown({
    input: { index: resolve(BUILD, entry) },
    platform: 'node',
    plugins,
    experimental: { attachDebugInfo: 'none' },
    // A module that one part imports lazily and another at once is as meant.
    checks: { ineffectiveDynamicImport: false },
  });
  const { output } = await build.write({
    dir,
    format: type,
    chunkFileNames: '[name].js',
    comments: false,
    dynamicImportInCjs: false,
    strict: true,
  });
  cpSync('src/run/hooks', join(dir, 'hooks'), { recursive: true });
  writeFileSync(join(dir, 'package.json'), `{\n  "type": "${type}"\n}\n`);
  writeFileSync(join(dir, 'licenses.txt'), licensesOf(output.flatMap(({ moduleIds = [] }) => moduleIds)));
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
const plugins = [stampBuild()];
for (const entry of ENTRIES) await bundle(entry, plugins);
chmodSync(join(out, 'cli/index.js'), 0o755);
copyDeclarations();
const { configJsonSchema } = await import(`../${BUILD}/config/schema.js`);
writeFileSync(join(out, 'alibi.schema.json'), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
