// Finds the repository's files from the names that a tool gave them, perhaps on another machine.
import { ensure, groupBy, once, unique } from '../../util/collections.js';
import { inFolder, isWithin, joinPath, relativePath, withoutExtension } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { endingFinder, unambiguousPaths, type Ending } from '../effects/path-endings.js';

/** No system has a longer path. */
const LONGEST_NAME = 4096;

function portable(written: string): string {
  let path = written;
  try {
    if (path.startsWith('file://')) path = decodeURIComponent(path.slice('file://'.length));
  } catch {
    // It is taken as it is written.
  }
  return path.replaceAll('\\', '/').replace(/^\/?[a-z]:\//i, '/');
}

/** `lcov` allows only word characters in a test's name. */
function asWord(text: string): string {
  return text.replace(/\W/g, '_');
}

export class Locator {
  private readonly known = new Map<string, string[]>();
  private readonly roots: string[];
  private readonly endingOf: (written: string) => Ending;
  private readonly byWord = once(() => groupBy(this.tree.paths, asWord));

  constructor(
    private readonly tree: Tree,
    roots: readonly string[],
    readonly cwd: string,
  ) {
    this.roots = roots.map(portable);
    this.endingOf = endingFinder(tree.paths);
  }

  folder(written: string): string | undefined {
    const folder = joinPath(this.cwd, portable(written));
    return folder !== undefined && this.tree.isFolder(folder) ? folder : undefined;
  }

  /** More than one where the name leaves a choice. */
  files(written: string): string[] {
    if (written.length > LONGEST_NAME) return [];
    return ensure(this.known, written, () => this.find(portable(written)));
  }

  /** A test is named by its file, or by the dotted name of a Python function. */
  testFiles(name: string): string[] {
    const exact = this.files(name);
    if (exact.length > 0 || name.length > LONGEST_NAME) return exact;
    const sanitized = [this.cwd, ''].flatMap((folder) => this.byWord().get(asWord(joinPath(folder, name) ?? '')) ?? []);
    if (sanitized.length > 0 || name.includes('/')) return sanitized;
    for (let module = name; module !== withoutExtension(module); module = withoutExtension(module)) {
      const { paths } = this.endingOf(`${withoutExtension(module).replaceAll('.', '/')}.py`);
      if (paths.length > 0) return paths;
    }
    return [];
  }

  private find(path: string): string[] {
    const root = this.roots.find((candidate) => isWithin(candidate, path));
    const inner = root === undefined ? path : relativePath(root, path);
    const isForeign = inner.startsWith('/');
    const starts = isForeign ? [] : root === undefined ? [this.cwd, ''] : [''];
    const found = starts.map((start) => this.filesAt(joinPath(start, inner))).find((files) => files.length > 0);
    if (found) return found;
    if (/(^|\/)node_modules\//.test(inner)) return [];
    // An installed copy of the project's own Python package stands for its source.
    const installed = /(?:site|dist)-packages\/(.*)/s.exec(inner)?.[1];
    if (installed !== undefined) return this.endingIn(installed);
    if (isForeign) return this.fromElsewhere(path);
    return root === undefined ? this.endingIn(path.replace(/^(\.\.?\/)+/, '')) : [];
  }

  /** The file that a path leads to, and the symbolic links on the way, which are as much a part of it. */
  private filesAt(place: string | undefined): string[] {
    if (place === undefined) return [];
    const { path, links } = this.tree.follow(place);
    return this.tree.has(path) ? [path, ...links] : [];
  }

  /** Any of its folders may have been the checkout: `/app/main.js` is `main.js` as likely as `app/main.js`. */
  private fromElsewhere(path: string): string[] {
    const segments = path.split('/');
    const endings = segments.map((_, index) => segments.slice(index).join('/'));
    const whole = unique([this.cwd, '']).flatMap((start) => endings.map((ending) => inFolder(start, ending)));
    return unique([...unambiguousPaths(this.endingOf(path)), ...whole.filter((place) => this.tree.has(place))]);
  }

  private endingIn(path: string): string[] {
    const { paths, segments } = this.endingOf(path);
    return segments === path.split('/').length ? paths : [];
  }
}
