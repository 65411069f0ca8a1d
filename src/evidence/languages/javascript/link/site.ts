// One line of one file, and the edges and boundaries that its effect may be given.
import { inFolder } from '../../../../util/paths.js';
import type { EdgeTraits } from '../../../graph/builder.js';
import { ANY, normalizeText } from '../../../../util/path-text.js';
import { fixedFolderOf } from '../../../effects/places.js';
import { isFixture } from '../../../files/test-side.js';
import type { Layout } from '../resolve/resolver.js';
import { linkResolution, wholePackage, type Link, type Linker } from './linker.js';
import { isWholeProject, matchingFiles, placesOf, type Use } from './places.js';

const VERBS: Record<Use, string> = { load: 'loads', name: 'names', read: 'reads' };

/** Whether a pattern that may match anywhere in the project still picks out some of its files. */
function narrowsProject(pattern: string, folder: string, use: Use): boolean {
  if (!/[^\uE000/]/.test(pattern.slice(folder.length))) return false;
  // With no known start, a load is only narrowed by a whole file name.
  return use !== 'load' || !pattern.startsWith(ANY) || /\/[^\uE000]+$/.test(pattern);
}

export class Site {
  readonly layout: Layout;

  constructor(
    readonly linker: Linker,
    readonly path: string,
    private readonly line: number,
  ) {
    this.layout = linker.resolver.layout;
  }

  edge(kind: string): Link {
    return { kind, line: this.line, phase: 'runtime' };
  }

  depend(to: string, use: Use, traits?: EdgeTraits): void {
    this.linker.facts.depend(this.path, { to, ...this.edge(VERBS[use]) }, traits);
  }

  boundary(kind: string, reach: 'code' | 'data', detail: string): void {
    this.linker.facts.boundaries.push({ path: this.path, line: this.line, kind, reach, detail, phase: 'runtime' });
  }

  places(text: string): string[] {
    return placesOf(this.linker, this.path, normalizeText(text));
  }

  isFolder(place: string): boolean {
    const { tree } = this.layout;
    return tree.isFolder(tree.follow(place).path);
  }

  /** False when the pattern says too little to narrow anything. */
  linkPattern(pattern: string, use: Use, guess = false): boolean {
    const folder = fixedFolderOf(pattern);
    const isWide = isWholeProject(this.linker, this.path, folder);
    if (isWide && !narrowsProject(pattern, folder, use)) return false;
    const files = matchingFiles(this.linker, pattern, use, guess || isWide);
    if (files !== undefined) this.depend(files, use);
    else {
      const output = this.layout.finder.outputAt(inFolder(folder, 'any'));
      if (output?.certain) this.depend(wholePackage(this.linker, output.manifest), use, { passive: use !== 'load' });
    }
    return true;
  }

  /** False when nothing was found. */
  linkModule(specifier: string, use: Use): boolean {
    const found = this.linker.resolver.resolve(this.path, specifier);
    linkResolution(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === 'read' });
    return found.status !== 'unresolved';
  }

  /** A path that may be tracked, or be made by a build. */
  linkFile(place: string, use: Use, guess = false): void {
    const { tree } = this.layout;
    const real = tree.follow(place).path;
    if (tree.isFolder(real)) return;
    const found = this.linker.resolver.resolvePath(place);
    // A plain read adds no extension, so `a.json` must not stand for `a`.
    const isPlainRead = use === 'read' && found.builds.length === 0;
    const files = isPlainRead ? found.files.filter((file) => file === real || !tree.isFile(file)) : found.files;
    const passive = use === 'read' || files.some(isFixture);
    linkResolution(this.linker, this.path, { ...found, files }, this.edge(VERBS[use]), { guess, passive });
  }
}
