// Tasks that Nx or moon declare outside of package scripts.
import { folderOf, nameOf } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import type { Tree } from '../../../../git/tree.js';
import { isFixture } from '../../../files/test-side.js';
import { isTestLike } from '../files.js';
import type { Runner } from '../runners/runner.js';

const PROJECT_FILES = new Map([
  ['nx', 'project.json'],
  ['moon', 'moon.yml'],
]);

/** Whether a project has one of the tasks, declared or implied by a runner's config, and no suite stands in for it. */
export function hasUnseenTargets(tree: Tree, runners: readonly Runner[], words: readonly string[]): boolean {
  const read = new Set(runners.flatMap(({ configs }) => configs));
  const files = words.flatMap((word) => PROJECT_FILES.get(word) ?? []).flatMap((name) => tree.named(name));
  return files
    .filter((path) => tree.isFile(path) && !isFixture(path))
    .some((path) => {
      const configs = tree.filesIn(folderOf(path)).filter((file) => /^(vite|vitest|jest)\.config\./.test(nameOf(file)));
      const isRead = configs.some((file) => read.has(file));
      const declares = (word: string): boolean =>
        new RegExp(`["\\s]${escapeRegExp(word)}"?:\\s*[{\\n]`).test(tree.text(path));
      if (words.some((word) => declares(word) && !(isRead && word === 'test'))) return true;
      return !isRead && configs.length > 0 && tree.filesUnder(folderOf(path)).some(isTestLike);
    });
}
