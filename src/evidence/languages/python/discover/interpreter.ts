// The Python that a project is made for.
import type { SetupStep } from '../../../../config/setup-step.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt } from '../../../../util/formats/tables.js';
import { inFolder } from '../../../../util/paths.js';
import { textBehind } from '../../../files/linked-files.js';
import { nearestFile, pinnedVersion } from '../../../files/tool-versions.js';
import { MANIFESTS } from '../project/manifest.js';
import type { Projects } from '../project/projects.js';

/** The minors of Python 3 that GitHub's Linux runners can have. A project may list one that is not yet released. */
const [OLDEST, NEWEST] = [8, 14];

const minorsIn = (text: string, pattern: RegExp): number[] =>
  [...text.matchAll(pattern)].map(([, minor]) => Number(minor));

/** The newest that it claims to run on. The very newest often has no wheels of what an older project has locked. */
function declaredVersion(tree: Tree, projects: Projects, folder: string): string | undefined {
  const [project] = projects.above(folder);
  const text = MANIFESTS.map((name) => textBehind(tree, inFolder(project?.folder ?? folder, name))).join('\n');
  const [range] = [
    ...stringsAt(project?.pyproject, 'project', 'requires-python'),
    ...stringsAt(project?.pyproject, 'tool', 'poetry', 'dependencies', 'python'),
    /python_requires\s*=\s*["']?([^"'\n]*)/.exec(text)?.[1] ?? '',
  ];
  const lowest = Math.max(OLDEST, ...minorsIn(range, /(?:>=?|[\^~=]=?)\s*(?<!!=)3\.(\d+)/g));
  const highest = Math.min(
    ...minorsIn(range, /<\s*3\.(\d+)(?!\d|\.[1-9])/g).map((minor) => minor - 1),
    ...minorsIn(range, /(?:<=?|==|~(?!=)|^|~=(?=\s*3\.\d+\.))\s*3\.(\d+)/g),
  );
  const listed = minorsIn(text, /Programming Language :: Python :: 3\.(\d+)/g);
  const wanted = Math.min(highest, listed.length > 0 ? Math.min(NEWEST, Math.max(...listed)) : Infinity);
  return wanted === Infinity ? undefined : `3.${Math.max(lowest, wanted)}`;
}

/** A `.python-version` may also name one of pyenv's environments. */
function versionFile(tree: Tree, folder: string): string | undefined {
  const file = nearestFile(tree, folder, '.python-version');
  return file && /^(\d|pypy)/m.test(textBehind(tree, file)) ? file : undefined;
}

function pinOf(tree: Tree, folder: string): string | undefined {
  const file = nearestFile(tree, folder, 'Pipfile', 'runtime.txt');
  const named = file && /^python(?:-|_(?:full_)?version\s*=\s*["'])(3\.\d+)/m.exec(textBehind(tree, file))?.[1];
  return pinnedVersion(tree, folder, 'python') ?? named;
}

export function setupPython(tree: Tree, projects: Projects, folder: string): SetupStep {
  const file = versionFile(tree, folder);
  const version = pinOf(tree, folder) ?? declaredVersion(tree, projects, folder) ?? '3.x';
  return {
    uses: 'actions/setup-python@v6',
    with: file ? { 'python-version-file': file } : { 'python-version': version },
  };
}

/** uv reads `.python-version` and `requires-python` by itself. */
export function setupUv(tree: Tree, folder: string): SetupStep {
  const version = versionFile(tree, folder) ? undefined : pinOf(tree, folder);
  return { uses: 'astral-sh/setup-uv@v7', with: version ? { 'python-version': version } : undefined };
}
