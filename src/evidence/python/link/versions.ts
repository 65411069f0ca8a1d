import { inFolder, joinPath } from '../../../core/paths.js';
import { isExact } from '../../path-text.js';
import { stringsAt } from '../../tables.js';
import { distributionName } from '../dependencies/names.js';
import { linkModule } from './imports.js';
import type { Linker } from './linker.js';
import { linkFile } from './places.js';

const VERSION_FILES = [
  ['hatch', 'version', 'path'],
  ['pdm', 'version', 'path'],
  ['setuptools', 'dynamic', 'version', 'file'],
];

/** Code that asks for a project's installed version depends on the file from which the build takes it. */
export function linkVersionSources(linker: Linker): void {
  for (const { user, link, name: asked } of linker.outside.filter(({ kind }) => kind === 'metadata')) {
    for (const { name, folder, pyproject } of linker.projects.all) {
      if (isExact(asked) && distributionName(asked) !== name) continue;
      const direct = { ...link, direct: true };
      for (const file of VERSION_FILES.flatMap((keys) => stringsAt(pyproject, 'tool', ...keys)))
        linkFile(linker, user, joinPath(folder, file) ?? '', 'read', direct, true);
      for (const attribute of stringsAt(pyproject, 'tool', 'setuptools', 'dynamic', 'version', 'attr'))
        linkModule(linker, { id: user.id, path: inFolder(folder, 'pyproject.toml') }, attribute, link);
    }
  }
}
