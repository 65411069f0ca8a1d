// Files that a framework loads by a convention of its own.
import { folderOf, inFolder, isWithin, nameOf } from '../../../core/paths.js';
import { isExact } from '../../path-text.js';
import { isTestSide } from '../../test-side.js';
import { isSample, isShowcase, isSource, isTestLike } from '../files.js';
import type { Import } from '../syntax/tree.js';
import { linkImported } from './imports.js';
import type { Link, Linker, User } from './linker.js';

/** Django and its add-ons look in every installed app for models, migrations, commands, templates, tasks and more. */
function appFiles({ facts, comparison }: Linker, folder: string): string {
  return facts.group(`py-app/${folder}`, `the Django app in ${folder}`, (id) => {
    for (const to of comparison.both.filesUnder(folder)) {
      const inner = to.slice(folder.length);
      const isFixture = inner.startsWith('/fixtures/');
      if (
        isTestLike(to) ||
        nameOf(to) === 'conftest.py' ||
        (!isFixture && facts.isTestSide(to) && !isTestSide(`${folder}/`))
      )
        continue;
      if (!/\.(md|rst)$/.test(to) || inner.startsWith('/templates/')) facts.depend(id, { to, kind: 'includes' });
    }
  });
}

/** `name` is an app's package, or the class in its `apps` module. */
export function linkApp(linker: Linker, user: User, name: string, link: Link): void {
  if (!isExact(name)) return;
  linkImported(linker, user, name, link);
  for (const { stem } of linker.modules.find(user.path, name)) {
    const folder = linker.comparison.both.isFolder(stem) ? stem : folderOf(stem);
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
function migrationsNode({ facts, comparison: { both: tree } }: Linker): string {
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

export function linkMigrations(linker: Linker, user: User, imports: readonly Import[]): void {
  const found = imports.find(({ module, members }) =>
    [module, ...members.map((member) => `${module}.${member}`)].some((name) =>
      /^(alembic\.(command|config|script)|flask_migrate|pytest_alembic)\b/.test(name),
    ),
  );
  if (found)
    linker.facts.depend(user.id, { to: migrationsNode(linker), kind: 'may run', line: found.line, phase: 'runtime' });
}
