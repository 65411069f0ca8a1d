// What git tracks in the checkout that a job ran in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GitError, type Git } from '../../git/git.js';
import { isRecord } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { folderOf, foldersUpFrom, inFolder, nameOf } from '../../util/paths.js';

export interface Tracked {
  files: ReadonlySet<string>;
  folders: ReadonlySet<string>;
  submodules: ReadonlySet<string>;
  /** The names that import the repository's own packages. An installed package of such a name may be a copy. */
  ownPackages: ReadonlySet<string>;
}

const SUBMODULE_MODE = '160000';
const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];

function pythonNames(files: ReadonlySet<string>, path: string): string[] {
  const isProject = (folder: string): boolean => PYTHON_MANIFESTS.some((name) => files.has(inFolder(folder, name)));
  const isPackage = (folder: string): boolean => files.has(inFolder(folder, '__init__.py'));
  return [path, ...foldersUpFrom(folderOf(path))]
    .filter((each) => {
      const parent = folderOf(each);
      if (isPackage(each)) return !isPackage(parent);
      return isProject(parent) || (/^(src|lib)$/.test(nameOf(parent)) && isProject(folderOf(parent)));
    })
    .map((each) => nameOf(each).replace(/\.py$/, ''));
}

function nodeNames(root: string, path: string): string[] {
  const manifest = attempt((): unknown => JSON.parse(readFileSync(join(root, path), 'utf8')));
  return isRecord(manifest) && typeof manifest['name'] === 'string' ? [manifest['name']] : [];
}

export async function readTracked(git: Git): Promise<Tracked> {
  const files = new Set<string>();
  const submodules = new Set<string>();
  const folders = new Set(['']);
  for (const line of (await git.output(['ls-files', '--stage', '-z'])).split('\0').slice(0, -1)) {
    const path = line.slice(line.indexOf('\t') + 1);
    (line.startsWith(SUBMODULE_MODE) ? submodules : files).add(path);
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  const names = [...files].flatMap((path) => {
    if (path.endsWith('.py')) return pythonNames(files, path);
    return nameOf(path) === 'package.json' && !path.includes('node_modules/') ? nodeNames(git.root, path) : [];
  });
  return { files, folders, submodules, ownPackages: new Set(names) };
}

/** Those of the paths that git ignores. */
export async function ignoredAmong(git: Git, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  // The leading "./" keeps a colon from being read as a pathspec's magic.
  const input = paths.map((path) => `./${path}\0`).join('');
  const output = await git
    .output(['check-ignore', '--no-index', '--stdin', '-z'], { input })
    .catch((error: unknown) => {
      if (error instanceof GitError) return '';
      throw error;
    });
  return new Set(output.split('\0').map((path) => path.slice('./'.length)));
}
