// A copy of a folder that can be put back as it was made, ignored files and empty folders included.
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { append } from '../../../util/collections.js';
import { messageOf, UserError } from '../../../util/errors.js';

/** Compiled Python names the original's paths. */
const NOT_COPIED = new Set(['.git', '__pycache__']);
const LARGEST_SCRIPT = 2 ** 16;

function stampOf(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isDirectory() ? 'folder' : `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
}

/** Undefined for a link that leads nowhere, or in a circle. */
function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

function holds(folder: string, path: string): boolean {
  const inner = relative(folder, path);
  return !isAbsolute(inner) && inner.split(sep)[0] !== '..';
}

export class Mirror {
  /** The folders that hold a repository of their own, from the root. */
  readonly nested: string[] = [];
  /** By path in the copy. */
  private readonly made = new Map<string, { from: string; stamp: string | undefined }>();
  private readonly children = new Map<string, string[]>();
  /** Folders and their copies. */
  private readonly mounts: [string, string][];

  /** `scratch` holds the copy, and may itself lie in the original. */
  constructor(
    private readonly original: string,
    private readonly root: string,
    private readonly scratch: string,
  ) {
    this.mounts = [[original, root]];
  }

  fill(): void {
    this.copy(this.original, this.root);
  }

  restore(path = this.root): void {
    const made = this.made.get(path);
    if (!made || made.stamp !== stampOf(path)) {
      rmSync(path, { recursive: true, force: true });
      if (made && lstatSync(made.from, { throwIfNoEntry: false })) this.copy(made.from, path);
    } else if (made.stamp === 'folder') {
      const present = readdirSync(path).map((name) => join(path, name));
      for (const child of new Set([...present, ...(this.children.get(path) ?? [])]))
        if (child !== join(this.root, '.git')) this.restore(child);
    }
  }

  /** Text in which each mention of the original names the copy. */
  redirected(text: string): string {
    const [first = '', ...rest] = text.split(this.original);
    return rest.reduce((whole, part) => whole + (/^[\w.-]/.test(part) ? this.original : this.root) + part, first);
  }

  private moved(path: string): string | undefined {
    for (const [from, to] of this.mounts) {
      if (holds(from, path)) return join(to, relative(from, path));
    }
    return undefined;
  }

  private copy(from: string, to: string): void {
    try {
      const stats = lstatSync(from);
      if (stats.isSymbolicLink()) this.copyLink(from, to);
      else if (stats.isDirectory()) this.copyFolder(from, to);
      else if (stats.isFile()) this.copyFile(from, to);
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(`${from} could not be copied: ${messageOf(error)}`);
    }
    if (!this.made.has(to)) append(this.children, dirname(to), to);
    this.made.set(to, { from, stamp: stampOf(to) });
  }

  private copyFolder(from: string, to: string): void {
    mkdirSync(to, { recursive: true });
    const names = readdirSync(from);
    if (names.includes('.git') && to !== this.root) this.nested.push(relative(this.root, to).split(sep).join('/'));
    for (const name of names)
      if (!NOT_COPIED.has(name) && join(from, name) !== this.scratch) this.copy(join(from, name), join(to, name));
  }

  private copyFile(from: string, to: string): void {
    const { atime, mtime, size, mode } = statSync(from);
    // A virtual environment's scripts name its interpreter by an absolute path.
    const isScript =
      size < LARGEST_SCRIPT && basename(dirname(from)) === 'bin' && existsSync(join(from, '../../pyvenv.cfg'));
    const text = isScript ? readFileSync(from, 'utf8') : '';
    if (text.includes(this.original) && !text.includes('\0')) writeFileSync(to, this.redirected(text), { mode });
    // Never a hard link, through which a test could write to the original.
    else copyFileSync(from, to, constants.COPYFILE_FICLONE);
    // Build tools go by these times.
    utimesSync(to, atime, mtime);
  }

  /** A link into the checkout, such as a workspace's, leads into the copy. One that leaves it leads where it did. */
  private copyLink(from: string, to: string): void {
    const target = resolve(dirname(from), readlinkSync(from));
    const real = realPath(target);
    const inside = this.moved(target) ?? (real && this.moved(real));
    if (inside !== undefined) symlinkSync(relative(dirname(to), inside) || '.', to);
    else if (real === undefined || basename(from) !== 'node_modules' || holds(real, this.original))
      symlinkSync(target, to);
    else {
      // Packages that are kept elsewhere may link back to the checkout.
      this.mounts.push([real, to]);
      this.copyFolder(real, to);
    }
  }
}
