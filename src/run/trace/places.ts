// What an absolute path of a record is to the repository.
import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep, basename } from 'node:path';
import { ensure } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { foldersUpFrom } from '../../util/paths.js';
import type { Tracked } from './tracked.js';

export interface Place {
  /** `none` is no input: it lies outside the checkout, or in a cache. */
  kind: 'file' | 'folder' | 'submodule' | 'untracked' | 'package' | 'none';
  /** From the root. For a package, the name that imports it. */
  path: string;
  /** The tracked symbolic links on the way. */
  links: readonly string[];
}

interface Followed {
  real: string;
  links: readonly string[];
}

const MOST_LINKS = 32;
/** No system opens a longer one. */
const LONGEST_PATH = 4096;
const CACHE =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.hypothesis|\.nyc_output|node_modules\/\.(cache|vite|vite-temp|vitest|bin))(\/|$)/;
/** A folder with a leading dot is no package: it may hold generated code. */
const NODE_PACKAGE = /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/.@][^/]*)/;
const NODE_STORE = /(^|\/)node_modules(\/@[^/]+|\/\.(pnpm|store|bun)(\/.*)?|\/\.[^/]+\.(json|yaml))?$/;
const PYTHON_PACKAGE = /(?:^|\/)(?:site|dist)-packages\/(\w+)/;

export class Places {
  private readonly root: string;
  private readonly followed = new Map<string, Followed>();
  private readonly places = new Map<string, Place>();
  private readonly environments = new Map<string, boolean>();

  constructor(
    root: string,
    private readonly tracked: Tracked,
  ) {
    this.root = realpathSync(root);
  }

  of(absolute: string): Place {
    if (absolute.length > LONGEST_PATH) return { kind: 'none', path: '', links: [] };
    return ensure(this.places, absolute, () => {
      const { real, links } = this.follow(resolve(this.root, absolute), 0);
      const path = this.inside(real);
      return { ...(path === undefined ? { kind: 'none', path: '' } : this.classify(path)), links };
    });
  }

  private inside(real: string): string | undefined {
    const path = relative(this.root, real).replaceAll(sep, '/');
    return isAbsolute(path) || path === '..' || path.startsWith('../') ? undefined : path;
  }

  /** Like a real path, but the file need not exist, and the links are kept. */
  private follow(path: string, depth: number): Followed {
    return ensure(this.followed, path, () => {
      if (dirname(path) === path || depth > MOST_LINKS) return { real: path, links: [] };
      const parent = this.follow(dirname(path), depth);
      const here = join(parent.real, basename(path));
      const target = attempt(() => readlinkSync(here));
      if (target === undefined) return { real: here, links: parent.links };
      const { real, links } = this.follow(resolve(parent.real, target), depth + 1);
      const link = this.inside(here);
      const own = link !== undefined && this.tracked.files.has(link) ? [link] : [];
      return { real, links: [...parent.links, ...own, ...links] };
    });
  }

  private classify(path: string): Omit<Place, 'links'> {
    const { files, folders, submodules } = this.tracked;
    if (files.has(path)) return { kind: 'file', path };
    if (folders.has(path)) return { kind: 'folder', path };
    if (CACHE.test(path)) return { kind: 'none', path };
    const name = (NODE_PACKAGE.exec(path) ?? PYTHON_PACKAGE.exec(path))?.[1];
    if (name !== undefined) return { kind: 'package', path: name };
    const above = foldersUpFrom(path);
    const submodule = above.find((folder) => submodules.has(folder));
    if (submodule !== undefined) return { kind: 'submodule', path: submodule };
    const isInstalled = NODE_STORE.test(path) || above.some((folder) => this.isEnvironment(folder));
    return { kind: isInstalled ? 'none' : 'untracked', path };
  }

  private isEnvironment(folder: string): boolean {
    const has = (name: string): boolean => existsSync(join(this.root, folder, name));
    return ensure(
      this.environments,
      folder,
      () => !this.tracked.folders.has(folder) && (has('pyvenv.cfg') || has('conda-meta')),
    );
  }
}
