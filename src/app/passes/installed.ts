// What a checkout's tests run on and git does not track: installed packages, the interpreter, and `.env` files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sha256 } from '../../util/canonical.js';
import { attempt } from '../../util/errors.js';

/** Where npm, pnpm and Yarn list what they installed. */
const INSTALL_RECORDS = [
  'node_modules/.package-lock.json',
  'node_modules/.pnpm/lock.yaml',
  'node_modules/.yarn-integrity',
  'node_modules/.yarn-state.yml',
];
const ENV_FILES = ['.env', '.env.local', '.env.test', '.env.test.local'];

const textsOf = (root: string, paths: readonly string[]): string[] =>
  paths.flatMap((path) => attempt(() => readFileSync(join(root, path), 'utf8')) ?? []);
const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder).sort()) ?? [];

/** Python's version, and the names and versions of the packages. */
function pythonEnvironment(root: string): string[] {
  const { VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  const prefix = resolve(root, [VIRTUAL_ENV, CONDA_PREFIX].find(Boolean) ?? '.venv');
  const libraries = ['Lib', ...namesIn(join(prefix, 'lib')).map((name) => `lib/${name}`)];
  return libraries.flatMap((library) =>
    namesIn(join(prefix, library, 'site-packages'))
      .filter((name) => name.endsWith('.dist-info'))
      .map((name) => `${library} ${name}`),
  );
}

/** A digest for each kind that is there. One that is not says nothing, since a plan may be made where no test can run. */
export function installedIn(root: string): string[] {
  const kinds = { js: textsOf(root, INSTALL_RECORDS), py: pythonEnvironment(root), env: textsOf(root, ENV_FILES) };
  return Object.entries(kinds).flatMap(([kind, texts]) =>
    texts.length > 0 ? `${kind}:${sha256(texts.join('\0')).slice(0, 8)}` : [],
  );
}
