import { ensure, memoizedBy, unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isSample } from '../files.js';
import { MANIFESTS, readProject, type Project } from './manifest.js';

/** The Python projects of a repository. */
export class Projects {
  readonly all: Project[];
  private readonly chains = new Map<string, Project[]>();
  private readonly byFolder: Map<string, Project>;

  static readonly of = memoizedBy((tree: Tree) => new Projects(tree));

  private constructor(tree: Tree) {
    const manifests = tree.paths.filter((path) => MANIFESTS.includes(nameOf(path)) && !isSample(path));
    this.all = unique(manifests.map(folderOf)).flatMap((folder) => readProject(tree, folder) ?? []);
    this.byFolder = new Map(this.all.map((project) => [project.folder, project]));
  }

  at(folder: string): Project | undefined {
    return this.byFolder.get(folder);
  }

  /** Those that hold `folder`, nearest first. */
  above(folder: string): Project[] {
    return ensure(this.chains, folder, () => foldersUpFrom(folder).flatMap((each) => this.byFolder.get(each) ?? []));
  }

  /** The folder of the nearest project; the root when there is none. */
  homeOf(path: string): string {
    return this.above(folderOf(path))[0]?.folder ?? '';
  }

  needsOf(project: Project): Project[] {
    return this.all.filter((other) => other !== project && project.requires.includes(other.name));
  }

  /** The project, and all that installing it brings from the repository. */
  closureOf(project: Project): Set<Project> {
    const found = new Set([project]);
    for (const each of found) for (const need of this.needsOf(each)) found.add(need);
    return found;
  }
}
