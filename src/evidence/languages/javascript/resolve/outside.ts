import { isBuiltin } from 'node:module';
import { once, remembered } from '../../../../util/collections.js';
import { nameOf, withoutExtension } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import type { Tree } from '../../../../git/tree.js';
import { splitSpecifier } from './subpaths.js';
import { LOCKFILES, type Workspace } from './workspace.js';

const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = ['vitest', 'jest', '@jest/globals', 'mocha', '@playwright/test'];

export function isPlatformModule(specifier: string): boolean {
  return (
    /^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === 'bun' || isBuiltin(specifier)
  );
}

/** Tells an installed package from an alias that no config revealed. */
export function outsidePackageTest(tree: Tree, workspace: Workspace): (specifier: string) => boolean {
  const lockText = once(() =>
    Object.keys(LOCKFILES)
      .flatMap((name) => tree.named(name))
      .filter((path) => tree.isFile(path))
      .map((path) => tree.text(path))
      .join('\n'),
  );
  const ownNames = once(
    () => new Set(tree.paths.flatMap((path) => [...path.split('/'), withoutExtension(nameOf(path))])),
  );
  // With the name first, the search does not stop at every line.
  const isLocked = remembered((name) =>
    new RegExp(`${escapeRegExp(name)}(?<=(node_modules/|^\\s*["'/]?).{${name.length}})["@]`, 'm').test(lockText()),
  );
  return (specifier) => {
    const { name } = splitSpecifier(specifier);
    if (!PACKAGE_NAME.test(name)) return false;
    if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`)) return true;
    if (isLocked(name)) return true;
    // With no lockfile to ask, a name that nothing in the repository bears is not the repository's.
    return (
      lockText() === '' &&
      !specifier
        .replace(/^@/, '')
        .split('/')
        .some((segment) => ownNames().has(segment))
    );
  };
}
