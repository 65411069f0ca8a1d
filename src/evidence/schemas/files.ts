import { extensionOf, nameOf } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';

const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
const LOCKFILE = /^(package-lock|npm-shrinkwrap|pnpm-lock)\./;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;

/** A JSON or YAML file that may be a schema or a part of one. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(path) && !LOCKFILE.test(nameOf(path));
}

/** A document that is not a package's manifest, which a schema may only take a value from. */
export function mayBeSchema(path: string): boolean {
  return isDocument(path) && (nameOf(path) !== 'package.json' || /schema/i.test(path));
}

export function isProto(path: string): boolean {
  return extensionOf(path) === '.proto';
}

export function isBufConfig(path: string): boolean {
  return BUF_CONFIG.test(nameOf(path));
}

/** Not so a code sample or a manifest: that a schema shows it says nothing of who else uses it. */
export function isSchemaPart(tree: Tree, path: string): boolean {
  const kind = tree.entry(path)?.kind;
  return (
    mayBeSchema(path) ||
    isProto(path) ||
    kind === 'symlink' ||
    (kind === 'file' && ['', '.avsc'].includes(extensionOf(path)))
  );
}

/** Either may stand for a file of any sort. */
export const isLinkOrSubmodule = (tree: Tree, path: string): boolean => tree.has(path) && !tree.isFile(path);

export function mayReachProtos(tree: Tree, changed: readonly string[]): boolean {
  return changed.some((path) => isProto(path) || isBufConfig(path) || isLinkOrSubmodule(tree, path));
}
