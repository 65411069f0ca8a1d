// Builds dist/ from nothing: tsc first, since ncc cannot drive TypeScript 7, then one bundle that all entries share.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import ncc from '@vercel/ncc';

const BUILD = '.build';
const VERSION = join(BUILD, 'version.js');
const out = process.argv[2] ?? 'dist';

function write(path, content, mode) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content, { mode });
}

function writeIndex(folder, type, code, mode) {
  write(`${folder}/index.js`, code, mode);
  write(`${folder}/package.json`, `{\n  "type": "${type}"\n}\n`);
}

async function embedHooks() {
  const module = join(BUILD, 'run/hook-texts.js');
  cpSync('src/run/hooks', join(BUILD, 'run/hooks'), { recursive: true });
  const { HOOK_TEXTS } = await import(`../${module}`);
  writeFileSync(module, `export const HOOK_TEXTS = ${JSON.stringify(HOOK_TEXTS, null, 2)};\n`);
}

/** The cache is valid for one build alone: this code, with these dependencies. */
function stampBuild() {
  const code = readdirSync(BUILD, { recursive: true }).filter((file) => file.endsWith('.js'));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...code.sort().map((name) => join(BUILD, name))])
    hash.update(readFileSync(file));
  const version = readFileSync(VERSION, 'utf8');
  writeFileSync(VERSION, version.replace('BUILD = undefined', `BUILD = '${hash.digest('hex')}'`));
}

/**
 * ncc rewrites `import.meta.url` with `require` and `__filename`. @azure/storage-common declares variables of those
 * names, which then capture it, and every upload fails.
 */
function uncaptured(source) {
  return String(source).replace(
    /\w+_require\("url"\)\.pathToFileURL\(\w+_filename\)/g,
    'require("url").pathToFileURL(__filename)',
  );
}

async function bundle() {
  const options = { filename: 'index.js', cache: false, quiet: true, license: 'licenses.txt', target: 'es2022' };
  const { code, assets } = await ncc(resolve('scripts/entries.cjs'), options);
  writeIndex('bundle', 'commonjs', code);
  for (const [name, { source }] of Object.entries(assets))
    write(`bundle/${name}`, name.endsWith('.js') ? uncaptured(source) : source);
}

async function writeEntries() {
  const names = Object.keys(await import(`../${BUILD}/index.js`)).join(', ');
  const shared = "'../bundle/index.js'";
  writeIndex('action', 'commonjs', `require(${shared}).action();\n`);
  writeIndex('cli', 'commonjs', `#!/usr/bin/env node\nrequire(${shared}).cli();\n`, 0o755);
  writeIndex('library', 'module', `import bundle from ${shared};\n\nexport const { ${names} } = bundle.library();\n`);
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
await embedHooks();
stampBuild();
await bundle();
await writeEntries();
copyDeclarations();
const { configJsonSchema } = await import(`../${BUILD}/config/schema.js`);
write('alibi.schema.json', `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
