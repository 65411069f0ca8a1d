// What one file installs in one tree, and which of it a piece of code may run.
import { append, memoizedByKey, unique } from '../../../../util/collections.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { lockedClosure, type LockedPackage } from '../../../graph/locked.js';
import { readDocument } from '../project/documents.js';
import { Projects } from '../project/projects.js';
import type { Environment } from './environment.js';
import { requestedBy } from './fields.js';
import { LOCKFILES, readLockfile } from './lockfiles.js';
import { importNames, isTool, isUnderPytest, joinsEveryRun, optionalNeeds, packageNames } from './names.js';
import { isRequirementsFile, readRequirements } from './requirements.js';

export class Distributions {
  readonly names: string[];
  /** Those that the repository itself asks for, less tools. */
  readonly libraries: string[];
  /** Those of which nothing says who needs them. */
  readonly unresolved: string[];
  /** Those that may act on any run of pytest. */
  readonly plugins: string[];
  private readonly tree = new Map<string, LockedPackage>();
  private readonly byImportName = new Map<string, string[]>();

  /** `required` are what the projects ask for, which Poetry's lockfile does not say. `lock` resolves a manifest. */
  constructor(
    readonly environment: Environment,
    required: readonly string[],
    lock?: Environment,
  ) {
    const sources = lock ? [environment, lock] : [environment];
    this.names = unique(sources.flatMap(({ packages }) => [...packages.keys()]));
    const needsOf = (name: string): string[] => sources.flatMap(({ packages }) => packages.get(name)?.needs ?? []);
    for (const name of this.names) {
      this.tree.set(name, { identity: name, needs: [...needsOf(name), ...optionalNeeds(name)] });
      for (const importName of importNames(name)) append(this.byImportName, importName, name);
    }
    const needed = new Set(this.names.flatMap(needsOf));
    const direct = new Set([...required, ...sources.flatMap((source) => [...source.direct])]);
    const asked = this.names.filter((name) => !needed.has(name) || direct.has(name));
    // Distributions that only need each other have no root above them.
    const rooted = this.closureOf(asked);
    this.libraries = [...asked, ...this.names.filter((name) => !rooted.has(name))].filter((name) => !isTool(name));
    const isResolved = (name: string): boolean => lock?.packages.has(name) ?? environment.isResolved;
    this.unresolved = this.libraries.filter((name) => !isResolved(name));
    this.plugins = this.names.filter(
      (name) => joinsEveryRun(name) || needsOf(name).includes('pytest') || (!isResolved(name) && isUnderPytest(name)),
    );
  }

  /** The distributions that installing these brings, themselves included. */
  closureOf(names: readonly string[]): Set<string> {
    return lockedClosure(this.tree, names);
  }

  providersOf(module: string): string[] {
    return packageNames(module).flatMap((name) => this.byImportName.get(name) ?? []);
  }
}

export function lockAbove(tree: Tree, folder: string): string | undefined {
  return foldersUpFrom(folder)
    .flatMap((each) => LOCKFILES.map((name) => inFolder(each, name)))
    .find((path) => tree.has(path));
}

export const isPackageList = (path: string): boolean => LOCKFILES.includes(nameOf(path)) || isRequirementsFile(path);

/** The folder whose code runs with what a file sets up. Requirements are often kept beside or below it. */
export function homeOf(tree: Tree, path: string): string {
  return isRequirementsFile(path) ? Projects.of(tree).homeOf(path) : folderOf(path);
}

function read(tree: Tree, path: string): Parsed<Distributions | undefined> {
  const projects = Projects.of(tree).all;
  const home = homeOf(tree, path);
  const required = projects.flatMap(({ folder, requires }) => (isWithin(home, folder) ? requires : []));
  if (isPackageList(path) && !tree.isFile(path)) return { value: undefined };
  if (isRequirementsFile(path)) return { value: new Distributions(readRequirements(tree.text(path)), required) };
  const { value: table, error = 'is of a format that is not known' } = readDocument(tree, path);
  if (isPackageList(path)) {
    const environment = readLockfile(nameOf(path), table);
    return environment ? { value: new Distributions(environment, required) } : { error };
  }
  if (!table) return { value: undefined };
  const requested = requestedBy(table, new Set(projects.map(({ name }) => name)));
  const lockPath = requested.packages.size > 0 ? lockAbove(tree, home) : undefined;
  const lock = lockPath === undefined ? undefined : distributionsIn(tree, lockPath).value?.environment;
  return { value: new Distributions(requested, required, lock) };
}

/** For a lockfile, a requirements file or a manifest. `error` completes a sentence that begins with the path. */
export const distributionsIn = memoizedByKey(read);
