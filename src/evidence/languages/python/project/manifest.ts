// What pyproject.toml, setup.cfg and setup.py say of a project.
import { unique } from '../../../../util/collections.js';
import { folderOf, inFolder, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { placeFrom } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { stringsAt, tableAt, tablesAt, valueAt, type Table } from '../../../../util/formats/tables.js';
import { distributionName, requirementName } from '../dependencies/names.js';
import { linesAt, readDocument } from './documents.js';

export interface EntryPoint {
  group: string;
  name: string;
  /** A module, or a module and a name in it. */
  target: string;
}

export interface Project {
  folder: string;
  /** As installers compare it. */
  name: string;
  pyproject: Table;
  /** The folders from which its modules are imported. */
  roots: string[];
  /** The names of the distributions that it asks for, in any group. */
  requires: string[];
  entryPoints: EntryPoint[];
  /** Modules that its build is told to make. */
  extensions: string[];
  /** The folders that hold the sources of those. */
  buildFolders: string[];
}

export const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];

/** The fields that list requirements, as strings or as Poetry's tables. A `*` is any key. */
export const REQUIREMENT_FIELDS = [
  'project/dependencies',
  'project/optional-dependencies/*',
  'dependency-groups/*',
  'tool/uv/dev-dependencies',
  'tool/pdm/dev-dependencies/*',
  'tool/poetry/dependencies',
  'tool/poetry/dev-dependencies',
  'tool/poetry/group/*/dependencies',
  'options/install_requires',
  'options.extras_require/*',
];

function fieldsAt(data: unknown, [key, ...rest]: string[], at = ''): [string, unknown][] {
  if (key === undefined) return data === undefined ? [] : [[at, data]];
  const keys = key === '*' ? Object.keys(tableAt(data)) : [key];
  return keys.flatMap((each) => fieldsAt(valueAt(data, each), rest, inFolder(at, each)));
}

/** Each requirement's distribution, and all that is said of it. The name is empty where none can be told. */
export function requirementsIn(document: Table): { name: string; terms: string }[] {
  return REQUIREMENT_FIELDS.flatMap((pattern) => fieldsAt(document, pattern.split('/'))).flatMap(([field, value]) => {
    if (field.startsWith('tool/poetry/')) {
      const entries = Object.entries(tableAt(value));
      return entries.map(([name, terms]) => ({ name: distributionName(name), terms: JSON.stringify([field, terms]) }));
    }
    return (Array.isArray(value) ? value : linesAt(value)).map((item: unknown) => ({
      name: typeof item === 'string' ? requirementName(item) : '',
      terms: JSON.stringify([field, item]),
    }));
  });
}

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found = '']) => found);

/** Each is `name = folder`. */
function packageFolders(setupCfg: Table): string[] {
  const lines = ['package_dir', 'package-dir'].flatMap((key) => linesAt(setupCfg, 'options', key));
  return lines.flatMap((line) => line.split(',').map((pair) => pair.trim()));
}

function declaredRoots(pyproject: Table, setupCfg: Table, setupPy: string): string[] {
  const tool = tableAt(pyproject, 'tool');
  const hatch = [tableAt(tool, 'hatch', 'build'), tableAt(tool, 'hatch', 'build', 'targets', 'wheel')];
  return [
    ...stringsAt(tool, 'setuptools', 'package-dir', ''),
    ...stringsAt(tool, 'setuptools', 'packages', 'find', 'where'),
    ...tablesAt(tool, 'poetry', 'packages').flatMap((entry) => stringsAt(entry, 'from')),
    ...hatch.flatMap((build) => [
      ...stringsAt(build, 'packages').map((path) => `${path}/..`),
      ...stringsAt(build, 'sources'),
    ]),
    ...stringsAt(tool, 'pdm', 'build', 'package-dir'),
    ...stringsAt(tool, 'maturin', 'python-source'),
    ...stringsAt(tool, 'uv', 'build-backend', 'module-root'),
    ...packageFolders(setupCfg).flatMap((line) => captures(line, /^=\s*(.+)/g)),
    ...linesAt(setupCfg, 'options.packages.find', 'where'),
    ...captures(setupPy, /(?:(?:""|'')\s*:|packages\(\s*(?:where\s*=)?)\s*["']([\w./-]+)["']/g),
  ];
}

/** Packages whose folder has another name than the one that they are imported by. */
export function renamedPackages(tree: Tree, { folder, pyproject }: Project): [name: string, folder: string][] {
  const setupCfg = readManifest(tree, inFolder(folder, 'setup.cfg'));
  const table = /package_dir\s*=\s*\{([^}]{0,2000})/.exec(setupScript(tree, folder))?.[1] ?? '';
  const pairs = [
    ...Object.entries(tableAt(pyproject, 'tool', 'setuptools', 'package-dir')),
    ...[...packageFolders(setupCfg), ...table.split(',')].map((line) =>
      line.split(/[=:]/).map((part) => part.trim().replace(/["']/g, '')),
    ),
  ];
  return pairs.flatMap(([name, place]) => {
    const target = placeFrom(folder, place);
    return name && target !== undefined ? [[name, target]] : [];
  });
}

function entryPointsOf(pyproject: Table, setupCfg: Table, setupPy: string): EntryPoint[] {
  const tables: [string, unknown][] = [
    ['console_scripts', valueAt(pyproject, 'project', 'scripts')],
    ['gui_scripts', valueAt(pyproject, 'project', 'gui-scripts')],
    ['console_scripts', valueAt(pyproject, 'tool', 'poetry', 'scripts')],
    ...Object.entries(tableAt(pyproject, 'project', 'entry-points')),
    ...Object.entries(tableAt(pyproject, 'tool', 'poetry', 'plugins')),
  ];
  const ofLine = (group: string, line: string): EntryPoint[] => {
    const [, name, target] = /^\s*([\w.-]+)\s*=\s*([\w.]+(?::[\w.]+)?)/.exec(line) ?? [];
    return name === undefined || target === undefined ? [] : [{ group, name, target }];
  };
  // In setup.py, a group's name is the last string or section before its entries.
  let group = '';
  const start = setupPy.search(/entry_points/i);
  const scripted = captures(
    start < 0 ? '' : setupPy.slice(start),
    /(?:["'[]|^[ \t]+)([\w.-]+(?: ?= ?[\w.:]+)?)(?=["'\]]| \[|$)/gm,
  );
  return [
    ...tables.flatMap(([name, table]) =>
      Object.entries(tableAt(table)).flatMap(([key, value]) =>
        stringsAt(value).map((target) => ({ group: name, name: key, target })),
      ),
    ),
    ...Object.entries(tableAt(setupCfg, 'options.entry_points')).flatMap(([name, lines]) =>
      linesAt(lines).flatMap((line) => ofLine(name, line)),
    ),
    ...scripted.flatMap((text) => {
      if (!text.includes('=')) group = text;
      return ofLine(group, text);
    }),
  ];
}

function setupScript(tree: Tree, folder: string): string {
  return textBehind(tree, inFolder(folder, 'setup.py'));
}

/** No tool can install from a manifest that is not valid. One that is only past a limit may say anything. */
function readManifest(tree: Tree, path: string): Table {
  const { value: table = {}, error, isPastLimit } = readDocument(tree, path);
  if (isPastLimit) throw new Error(`${path} ${error}.`);
  return table;
}

/** Undefined where the files only hold settings of tools, or `setup.py` is an ordinary module. */
export function readProject(tree: Tree, folder: string): Project | undefined {
  const pyproject = readManifest(tree, inFolder(folder, 'pyproject.toml'));
  const setupCfg = readManifest(tree, inFolder(folder, 'setup.cfg'));
  const setupPy = setupScript(tree, folder);
  const isBuilt = /\b(setuptools|distutils|skbuild)\b/.test(setupPy) || 'metadata' in setupCfg || 'options' in setupCfg;
  if (!isBuilt && !tree.has(inFolder(folder, 'pyproject.toml'))) return undefined;
  const [name = nameOf(folder) || '.'] = [
    ...stringsAt(pyproject, 'project', 'name'),
    ...stringsAt(pyproject, 'tool', 'poetry', 'name'),
    ...stringsAt(setupCfg, 'metadata', 'name'),
    ...captures(setupPy, /\bname\s*=\s*["']([\w.-]+)["']/g),
  ];
  const places = (paths: string[]): string[] => unique(paths.flatMap((path) => placeFrom(folder, path) ?? []));
  const scripted = captures(setupPy, /["']([\w.-]+)(?:\[[\w,-]*\])? ?(?:[<>=!~;][^"'\n]{0,100})?["']/g);
  return {
    folder,
    name: name === '.' ? name : distributionName(name),
    pyproject,
    roots: places(['', 'src', ...declaredRoots(pyproject, setupCfg, setupPy)]),
    requires: unique([
      ...[pyproject, setupCfg].flatMap(requirementsIn).map((requirement) => requirement.name),
      ...scripted.map(distributionName),
    ]),
    entryPoints: entryPointsOf(pyproject, setupCfg, setupPy),
    extensions: [
      ...stringsAt(pyproject, 'tool', 'maturin', 'module-name'),
      ...tablesAt(pyproject, 'tool', 'setuptools', 'ext-modules').flatMap((module) => stringsAt(module, 'name')),
      ...captures(setupPy, /Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']/g),
    ],
    buildFolders: places([
      '',
      ...stringsAt(pyproject, 'tool', 'maturin', 'manifest-path').map(folderOf),
      ...captures(setupPy, /["'](\.\.\/[\w./-]+)["']/g).map((path) => (/\.\w+$/.test(path) ? folderOf(path) : path)),
    ]),
  };
}
