// The search for the users of packages and scripts is slow, and matters only when the files that hold them change.
import { nameOf } from '../../../../util/paths.js';
import { javascript } from '../descriptor.js';
import type { Linked } from './context.js';
import { isLockfile, isPackageFile, projectFiles } from './files.js';

export function deferDependencies(linked: Linked): void {
  const { tree, workspace } = linked.resolver.layout;
  const files = projectFiles(tree, workspace);
  for (const path of files) if (nameOf(path) !== 'package.json') linked.facts.markAnalyzed(path);
  for (const path of files.filter(isLockfile)) {
    linked.facts.defer(
      javascript.id,
      (changed) => changed.includes(path),
      async (facts) => (await import('./index.js')).linkLockfile({ ...linked, facts }, path),
    );
  }
  linked.facts.defer(
    javascript.id,
    (changed) => changed.some((path) => isPackageFile(path) || /\.(patch|diff)$/.test(path)),
    async (facts) => (await import('./index.js')).linkPackageFiles({ ...linked, facts }, files),
  );
}
