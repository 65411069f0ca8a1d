// Files that a framework loads by a convention of its own.
import { groupBy } from '../../../../util/collections.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import { isExact } from '../../../../util/path-text.js';
import type { Exception } from '../../../effects/files.js';
import { isTestSide } from '../../../files/test-side.js';
import type { Link } from '../../../graph/kinds.js';
import { isSample, isShowcase, isSource, isTestLike } from '../files.js';
import type { Import } from '../syntax/tree.js';
import { linkImported } from './imports.js';
import type { Linker, User } from './linker.js';

const RUNS_MIGRATIONS = /^(alembic\.(command|config|script)|flask_migrate|pytest_alembic)\b/;
/** Libraries whose command lines and notebooks are not read. */
const STARTS_PROGRAMS = /^(sh|plumbum|delegator|sarge|scripttest|xprocess|nbclient|papermill|testbook)(\.|$)/;

/** In an app, Django takes these whatever their names are, as it does the command `test_email`. */
const LOADED_BY_PLACE = /^\/((migrations|management\/commands)\/[^/]+$|(templatetags|templates|jinja2|fixtures)\/)/;

/** The test modules in an app's folder, which installing it does not load. */
export function appTests({ runners }: Linker, folder: string): Exception {
  const isTest = (path: string): boolean =>
    isTestSide(`${folderOf(path).slice(folder.length)}/`) || runners.some(({ tests }) => tests.includes(path));
  return {
    name: 'tests',
    has: (path) => isTestLike(path) && !LOADED_BY_PLACE.test(path.slice(folder.length)) && isTest(path),
  };
}

/** Django and its add-ons look in every installed app for models, migrations, commands, templates, tasks and more. */
function appFiles({ facts, tree }: Linker, folder: string): string {
  return facts.group(`py-app/${folder}`, `the Django app in ${folder}`, (id) => {
    for (const to of tree.filesUnder(folder)) {
      const inner = to.slice(folder.length);
      const isForTests =
        isTestLike(to) || nameOf(to) === 'conftest.py' || (facts.isTestSide(to) && !isTestSide(`${folder}/`));
      if (isForTests && !LOADED_BY_PLACE.test(inner)) continue;
      if (!/\.(md|rst)$/.test(to) || inner.startsWith('/templates/')) facts.depend(id, { to, kind: 'includes' });
    }
  });
}

/** `name` is an app's package, or the class in its `apps` module. */
export function linkApp(linker: Linker, user: User, name: string, link: Link): void {
  if (!isExact(name)) return;
  linkImported(linker, user, name, link);
  for (const { stem } of linker.modules.find(user.path, name)) {
    const folder = linker.tree.isFolder(stem) ? stem : folderOf(stem);
    if (folder !== '') linker.facts.depend(user.id, { to: appFiles(linker, folder), ...link });
  }
}

/** The environment may name any settings module: one that lists apps, builds on one that does, or is named so. */
export function possibleSettings({ sources, projects, modules }: Linker, folder: string): string[] {
  const home = projects.homeOf(inFolder(folder, 'manage.py'));
  const candidates = [...sources].filter(
    ([path]) =>
      isWithin(folder, path) &&
      projects.homeOf(path) === home &&
      !isSample(path) &&
      !isShowcase(path.slice(folder.length)),
  );
  const found = new Set(candidates.flatMap(([path, { scope }]) => (scope.bindings.has('INSTALLED_APPS') ? path : [])));
  if (found.size > 0)
    for (const [path] of candidates)
      if (/(^|\/)(\w*settings\w*\.py$|settings\/)/.test(path) && !isTestLike(path)) found.add(path);
  const heirs = candidates.filter(([, { scope }]) => scope.stars.length > 0);
  for (const base of found) {
    for (const [path, { scope }] of heirs)
      if (scope.stars.some((star) => modules.find(path, star).some(({ files }) => files.includes(base))))
        found.add(path);
  }
  return [...found];
}

/** Alembic runs its `env.py` and every revision by path. */
function migrationsNode({ facts, tree }: Linker): string {
  return facts.group('py-migrations', 'the Alembic migrations', (id) => {
    const folders = tree
      .named('env.py')
      .map(folderOf)
      .filter((folder) => tree.isFolder(inFolder(folder, 'versions')) || tree.has(inFolder(folder, 'script.py.mako')));
    const files = [
      ...folders.flatMap((folder) => tree.filesUnder(folder).filter(isSource)),
      ...tree.named('alembic.ini'),
    ];
    for (const to of files) facts.depend(id, { to, kind: 'includes' });
  });
}

/** What importing certain libraries gives away. */
export function linkLibraries(linker: Linker, user: User, imports: readonly Import[]): void {
  const { facts, modules } = linker;
  for (const { module, members, line, typesOnly } of imports) {
    if (typesOnly) continue;
    if (RUNS_MIGRATIONS.test(module) || members.some((member) => RUNS_MIGRATIONS.test(`${module}.${member}`)))
      facts.depend(user.id, { to: migrationsNode(linker), kind: 'may run', line, phase: 'runtime' });
    if (STARTS_PROGRAMS.test(module) && !modules.isOwn(module, modules.find(user.path, module))) {
      const detail = `starts programs through ${module}`;
      facts.boundaries.push({ path: user.path, line, kind: 'subprocess', reach: 'code', detail, phase: 'runtime' });
    }
  }
}

/** A library loads the entry points of the groups that are named after it, as Pygments does `pygments.lexers`. */
export function linkHostedPlugins(linker: Linker): void {
  const imports = linker.outside.filter(({ kind, link }) => kind === 'import' && link.phase !== 'static');
  for (const { folder, entryPoints } of linker.projects.all) {
    for (const [group, entries] of groupBy(entryPoints, (entry) => entry.group)) {
      const hosts = [group.split('.', 1)[0], group.split(/[._]/, 1)[0]];
      for (const { user, link } of imports.filter(({ name }) => hosts.includes(name.split('.', 1)[0]))) {
        const to = linker.facts.group(`py-entry-points/${folder}/${group}`, `the entry points in ${group}`, (id) => {
          for (const { target } of entries) linkEntryPoint(linker, id, folder, target, { kind: 'includes' });
        });
        linker.facts.depend(user.id, { to, kind: 'may load', line: link.line, phase: 'runtime' });
      }
    }
  }
}

/** `target` is one that the project in `folder` declares. */
export function linkEntryPoint(linker: Linker, id: string, folder: string, target: string, link: Link): void {
  linkImported(linker, { id, path: inFolder(folder, 'pyproject.toml') }, target.replace(/\s*[:[].*/s, ''), link);
}
