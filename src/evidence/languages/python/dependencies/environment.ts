import type { LockedPackage } from '../../../graph/locked.js';

/** The outside distributions that one version of a lockfile, a requirements file or a manifest installs. */
export interface Environment {
  /** By name. Where markers choose among several versions, one entry holds them all. */
  packages: Map<string, LockedPackage>;
  /** Whether `needs` is known. */
  isResolved: boolean;
  /** Those that the repository itself asks for, beside any that nothing else needs. */
  direct: Set<string>;
  /** The names of the repository's own projects that it installs. */
  locals: Set<string>;
  /** All else that it says. A change here may alter anything. */
  rest: string;
}

export function emptyEnvironment(isResolved: boolean, rest = ''): Environment {
  return { packages: new Map(), isResolved, direct: new Set(), locals: new Set(), rest };
}

export function addPackage(
  { packages }: Environment,
  name: string,
  identity: string,
  needs: readonly string[] = [],
): void {
  const known = packages.get(name);
  packages.set(name, {
    identity: [...(known?.identity.split('\n') ?? []), `${name} ${identity}`].sort().join('\n'),
    needs: [...new Set([...(known?.needs ?? []), ...needs])],
  });
}
