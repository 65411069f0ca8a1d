import { isDeclarationFile } from '../files.js';
import type { Resolver } from './resolver.js';

/** The modules that an import may mean, each with its blob if it is followed. Undefined for an outside one. */
export type Targets = [path: string, blob?: string][] | undefined;

/** All that the analysis of one file may learn of the others. */
export type TargetFinder = (importer: string, specifier: string) => Targets;

/** `follows` says which imported modules are worth a parse to learn the values that they export. */
export function targetFinder(resolver: Resolver, follows: (path: string) => boolean): TargetFinder {
  const { tree } = resolver.layout;
  return (importer, specifier) => {
    const { files, status } = resolver.resolve(importer, specifier);
    if (status === 'outside') return undefined;
    return files
      .filter((path) => tree.isFile(path) && !isDeclarationFile(path))
      .map((path) => (follows(path) ? [path, tree.entry(path)?.id] : [path]));
  };
}
