// Finds the repository's files from the names that a tool gave them, perhaps on another machine.
import { ensure, groupBy, once } from '../../core/collections.js';
import { isWithin, joinPath, relativePath, withoutExtension } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import { endingFinder, tellingPaths, type Ending } from '../path-endings.js';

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
    return ensure(this.known, written, () => this.find(portable(written)));
  }

  /** A test is named by its file, or by the dotted name of a Python function. */
  testFiles(name: string): string[] {
    const exact = this.files(name);
    if (exact.length > 0) return exact;
    const sanitized = [this.cwd, ''].flatMap((folder) => this.byWord().get(asWord(joinPath(folder, name) ?? '')) ?? []);
    if (sanitized.length > 0 || name.includes('/')) return sanitized;
    for (let module = name.slice(0, 1000); module !== withoutExtension(module); module = withoutExtension(module)) {
      const { paths } = this.endingOf(`${withoutExtension(module).replaceAll('.', '/')}.py`);
      if (paths.length > 0) return paths;
    }
    return [];
  }

  private find(path: string): string[] {
    if (/(^|\/)node_modules\//.test(path)) return [];
    // An installed copy of the project's own Python package stands for its source.
    const installed = /(?:site|dist)-packages\/(.*)/s.exec(path)?.[1];
    if (installed !== undefined) return this.endingIn(installed);
    const root = this.roots.find((candidate) => isWithin(candidate, path));
    if (root === undefined && path.startsWith('/')) return tellingPaths(this.endingOf(path));
    const places = root === undefined ? [joinPath(this.cwd, path), joinPath('', path)] : [relativePath(root, path)];
    const found = places
      .flatMap((place) => (place === undefined ? [] : this.tree.follow(place).path))
      .find((place) => this.tree.has(place));
    return found === undefined ? (root === undefined ? this.endingIn(path) : []) : [found];
  }

  private endingIn(path: string): string[] {
    const { paths, segments } = this.endingOf(path);
    return segments === path.split('/').length ? paths : [];
  }
}
