// The search for the users of packages and scripts is slow, and matters only when the files that hold them change.
import { nameOf } from '../../../../util/paths.js';
import { isFixture } from '../../../files/test-side.js';
import { javascript } from '../descriptor.js';
import type { Linked } from './context.js';
import { INSTALL_SETTINGS, isLockfile, isPackageFile, projectFiles } from './files.js';

/** Only a release reads these. */
const RELEASE_FILES = ['jsr.json', 'jsr.jsonc', '.release-please-manifest.json'];
/** These hold a version beside settings of a tool. */
const VERSIONED_SETTINGS = ['deno.json', 'deno.jsonc', 'lerna.json'];

function deferReleases(linked: Linked): void {
  const { facts, resolver } = linked;
  const { tree } = resolver.layout;
  const named = (names: string[]): string[] =>
    names.flatMap((name) => tree.named(name)).filter((path) => !isFixture(path));
  for (const path of named([...RELEASE_FILES, ...VERSIONED_SETTINGS])) facts.markExplained(path);
  for (const path of named(VERSIONED_SETTINGS)) {
    facts.defer(
      javascript.id,
      (changed) => changed.includes(path),
      async (later) =>
        (await import(/* webpackChunkName: 'dependencies' */ './releases.js')).linkVersionedSettings(
          { ...linked, facts: later },
          path,
        ),
    );
  }
}

export function deferDependencies(linked: Linked): void {
  const { tree, workspace } = linked.resolver.layout;
  deferReleases(linked);
  const files = projectFiles(tree, workspace);
  for (const path of files) if (nameOf(path) !== 'package.json') linked.facts.markAnalyzed(path);
  for (const path of files.filter(isLockfile)) {
    linked.facts.defer(
      javascript.id,
      (changed) => changed.includes(path),
      async (facts) =>
        (await import(/* webpackChunkName: 'dependencies' */ './index.js')).linkLockfile({ ...linked, facts }, path),
    );
  }
  linked.facts.defer(
    javascript.id,
    (changed) =>
      changed.some(
        (path) => isPackageFile(path) || INSTALL_SETTINGS.includes(nameOf(path)) || /\.(patch|diff)$/.test(path),
      ),
    async (facts) =>
      (await import(/* webpackChunkName: 'dependencies' */ './index.js')).linkPackageFiles({ ...linked, facts }, files),
  );
}
