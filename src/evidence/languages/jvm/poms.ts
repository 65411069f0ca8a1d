// The POMs of a tree: their parents, modules and properties.
import { groupBy } from '../../../util/collections.js';
import { folderOf, inFolder, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { ANY } from '../../../util/path-text.js';
import { placeFrom } from '../../files/folders.js';
import { bytesBehind } from '../../files/linked-files.js';
import { isSample, type Unreadable } from './build.js';
import { parsePom, select, textAt, type Element } from './xml.js';

export interface Pom {
  path: string;
  folder: string;
  project: Element;
}

const PROPERTY = /\$\{([^${}]*)\}/g;
/** Of one text. Properties that repeat one another would grow without end. */
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 100_000;

export const withProfiles = (project: Element): Element[] => [project, ...select(project, 'profiles', 'profile')];
const groupOf = ({ project }: Pom): string => textAt(project, 'groupId') ?? textAt(project, 'parent', 'groupId') ?? '';

function parentPlaceOf({ folder, project }: Pom): string | undefined {
  const [parent] = select(project, 'parent');
  const written = parent && (textAt(parent, 'relativePath') ?? '..');
  return written ? placeFrom(folder, written) : undefined;
}

export class Poms {
  readonly all = new Map<string, Pom>();
  /** By its path, what is wrong with a POM that cannot be read. */
  readonly errors = new Map<string, string>();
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
  private pathOf(place: string | undefined): string | undefined {
    return place === undefined || this.tree.has(place) ? place : inFolder(place, 'pom.xml');
  }

  /** What is wrong with the POM at `place`, if it is there and cannot be read. */
  private unreadableAt(place: string | undefined): Unreadable | undefined {
    const path = this.pathOf(place) ?? '';
    const detail = this.errors.get(path);
    return detail === undefined ? undefined : { path, detail };
  }

  private at(place: string | undefined): Pom | undefined {
    const path = this.pathOf(place);
    if (path === undefined || !this.tree.has(path)) return undefined;
    if (!this.all.has(path) && !this.errors.has(path)) {
      const { value: project, error } = parsePom(bytesBehind(this.tree, path));
      if (error !== undefined) this.errors.set(path, error);
      else this.all.set(path, { path, folder: folderOf(path), project });
    }
    return this.all.get(path);
  }

  /** A module that cannot be found or read has no POM. */
  modulesOf(pom: Pom): { pom?: Pom; unreadable?: Unreadable; isOptional: boolean }[] {
    return withProfiles(pom.project).flatMap((part) =>
      [...select(part, 'modules', 'module'), ...select(part, 'subprojects', 'subproject')].map(({ text }) => {
        const place = placeFrom(pom.folder, this.expand(text, [pom]));
        const found = this.at(place);
        const missing = { path: pom.path, detail: `lists the module ${text}, which is not in the repository` };
        return {
          pom: found,
          unreadable: found ? undefined : (this.unreadableAt(place) ?? missing),
          isOptional: part !== pom.project,
        };
      }),
    );
  }

  private parentByPath(pom: Pom): Pom | undefined {
    const found = this.at(parentPlaceOf(pom));
    const wanted = textAt(pom.project, 'parent', 'artifactId');
    return found && (wanted === undefined || wanted === textAt(found.project, 'artifactId')) ? found : undefined;
  }

  /** A parent that cannot be read may give its heirs any dependency. */
  unreadableAbove(pom: Pom): Unreadable | undefined {
    return this.unreadableAt(parentPlaceOf(this.lineageOf(pom).at(-1) ?? pom));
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
    const isOpen = (text: string): boolean => text.includes('$') || text.includes(ANY);
    const fits = (pom: Pom): boolean => group === undefined || isOpen(group + groupOf(pom)) || group === groupOf(pom);
    const [start = '', ...rest] = artifact.split(ANY);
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
    let [left, room] = [MOST_EXPANSIONS, LONGEST_EXPANSION];
    const fill = (written: string): string =>
      written.replace(PROPERTY, (_, name: string) => {
        const value = left-- > 0 ? valueOf(name) : undefined;
        room -= value?.length ?? 0;
        return value === undefined || room < 0 ? ANY : fill(value);
      });
    return fill(text);
  }
}
