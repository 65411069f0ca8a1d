// The POMs of a tree: their parents, modules and properties.
import { groupBy } from '../../core/collections.js';
import { folderOf, inFolder, relativePath } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import { UNKNOWN } from '../compiled/clues.js';
import { placeFrom } from '../folders.js';
import { textBehind } from '../linked-files.js';
import { isSample } from './build.js';
import { parsePom, select, textAt, type Element } from './xml.js';

export interface Pom {
  path: string;
  folder: string;
  project: Element;
}

const PROPERTY = /\$\{([^${}]*)\}/g;
const MOST_EXPANSIONS = 200;

export const withProfiles = (project: Element): Element[] => [project, ...select(project, 'profiles', 'profile')];
const groupOf = ({ project }: Pom): string => textAt(project, 'groupId') ?? textAt(project, 'parent', 'groupId') ?? '';

export class Poms {
  readonly all = new Map<string, Pom>();
  readonly unreadable = new Set<string>();
  private byArtifact = new Map<string, Pom[]>();

  constructor(private readonly tree: Tree) {
    for (const path of tree.named('pom.xml')) if (!isSample(path)) this.at(path);
    for (const pom of this.all.values()) {
      this.modulesOf(pom);
      this.parentByPath(pom);
    }
    this.byArtifact = groupBy(this.all.values(), (pom) => this.artifactOf(pom));
  }

  /** `place` is a POM, or its folder. */
  private at(place: string | undefined): Pom | undefined {
    const path = place === undefined || this.tree.has(place) ? place : inFolder(place, 'pom.xml');
    if (path === undefined || !this.tree.has(path)) return undefined;
    const project = this.all.has(path) ? undefined : parsePom(textBehind(this.tree, path));
    if (project) this.all.set(path, { path, folder: folderOf(path), project });
    if (!this.all.has(path)) this.unreadable.add(path);
    return this.all.get(path);
  }

  /** A module that cannot be found or read has no POM. */
  modulesOf(pom: Pom): { pom?: Pom; isOptional: boolean }[] {
    return withProfiles(pom.project).flatMap((part) =>
      [...select(part, 'modules', 'module'), ...select(part, 'subprojects', 'subproject')].map(({ text }) => ({
        pom: this.at(placeFrom(pom.folder, this.expand(text, [pom]))),
        isOptional: part !== pom.project,
      })),
    );
  }

  private parentByPath({ folder, project }: Pom): Pom | undefined {
    const [parent] = select(project, 'parent');
    const written = parent && (textAt(parent, 'relativePath') ?? '..');
    const found = written ? this.at(placeFrom(folder, written)) : undefined;
    const wanted = parent && textAt(parent, 'artifactId');
    return found && (wanted === undefined || wanted === textAt(found.project, 'artifactId')) ? found : undefined;
  }

  /** The POM and those that it inherits from, nearest first. */
  lineageOf(pom: Pom): Pom[] {
    const lineage = new Set([pom]);
    for (const current of lineage) {
      const [group, artifact] = ['groupId', 'artifactId'].map((key) => textAt(current.project, 'parent', key));
      const parent =
        this.parentByPath(current) ?? (artifact === undefined ? undefined : this.named(group, artifact)[0]);
      if (parent) lineage.add(parent);
    }
    return [...lineage];
  }

  artifactOf(pom: Pom): string {
    return this.expand(textAt(pom.project, 'artifactId') ?? '', this.lineageOf(pom));
  }

  /** Versions are not compared: a module may be installed under any. */
  named(group: string | undefined, artifact: string): Pom[] {
    const isOpen = (text: string): boolean => text.includes('$') || text.includes(UNKNOWN);
    const fits = (pom: Pom): boolean => group === undefined || isOpen(group + groupOf(pom)) || group === groupOf(pom);
    const [start = '', ...rest] = artifact.split(UNKNOWN);
    if (rest.length === 0) return (this.byArtifact.get(artifact) ?? []).filter(fits);
    return [...this.byArtifact].flatMap(([name, poms]) =>
      name.startsWith(start) || isOpen(name) ? poms.filter(fits) : [],
    );
  }

  /** Fills in properties. A folder becomes a path from the module's, and one that a profile may set is unknown. */
  expand(text: string, lineage: readonly Pom[], root = ''): string {
    const [pom, parent] = lineage;
    if (!pom) return text;
    const valueOf = (name: string): string | undefined => {
      const key = name.replace(/^(project|pom)\./, '');
      if (key === 'basedir') return '.';
      if (key === 'parent.basedir') return relativePath(pom.folder, parent?.folder ?? folderOf(pom.folder));
      if (/^(maven\.multiModuleProjectDirectory|rootDirectory|session\.\w+Directory)$/.test(key))
        return relativePath(pom.folder, root) || '.';
      if (key === 'groupId') return groupOf(pom);
      if (key === 'build.directory') return 'target';
      if (key !== name) return textAt(pom.project, ...key.split('.'));
      if (lineage.some(({ project }) => select(project, 'profiles', 'profile', 'properties', name).length > 0))
        return undefined;
      return lineage.map(({ project }) => textAt(project, 'properties', name)).find((value) => value !== undefined);
    };
    let left = MOST_EXPANSIONS;
    const fill = (written: string): string =>
      written.replace(PROPERTY, (_, name: string) => (left-- > 0 ? fill(valueOf(name) ?? UNKNOWN) : UNKNOWN));
    return fill(text);
  }
}
