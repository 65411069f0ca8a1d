// A copy of the checkout to break. The user's own files are only ever read, so no kill can leave a fault in them.
import {
  constants,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Git } from '../git/git.js';
import { isRunning } from '../store/lock.js';
import type { Fault } from './faults/index.js';
import { pythonRedirect } from './python-redirect.js';

const PREFIX = 'alibi-calibrate-';
/** Compiled Python names the original's paths. */
const NOT_COPIED = new Set(['.git', '__pycache__']);
const IDENTITY = ['-c', 'user.name=alibi', '-c', 'user.email=alibi@example.invalid', '-c', 'commit.gpgsign=false'];

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // Another user's, or with files that a tool made read-only. The system clears it in time.
  }
}

/** The copies that killed runs left. */
function sweep(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) remove(join(parent, name));
  }
}

export class Sandbox {
  private readonly folder: string;
  readonly root: string;

  constructor(private readonly original: string) {
    const parent = realpathSync(tmpdir());
    sweep(parent);
    this.folder = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
    // Some tools take the project's name from its folder.
    this.root = join(this.folder, 'copy', original.split(sep).at(-1) ?? '');
  }

  /** Copies everything, installed packages and build outputs too, and returns a commit of it. */
  async fill(source: Git): Promise<string> {
    await source.text(['clone', '--quiet', '--shared', '--no-checkout', '--', this.original, this.root]);
    this.copy(this.original);
    writeFileSync(join(this.folder, 'sitecustomize.py'), pythonRedirect(this.original, this.root));
    const git = await Git.open(this.root);
    const excludes = resolve(this.original, await source.text(['rev-parse', '--git-path', 'info/exclude']));
    mkdirSync(join(git.gitFolder, 'info'), { recursive: true });
    if (statSync(excludes, { throwIfNoEntry: false })) copyFileSync(excludes, join(git.gitFolder, 'info/exclude'));
    await git.text(['reset', '--quiet']);
    await git.text(['add', '--all']);
    const tree = await git.text(['write-tree']);
    if (tree !== (await git.text(['rev-parse', 'HEAD^{tree}'])))
      await git.text([
        'update-ref',
        'HEAD',
        await git.text([...IDENTITY, 'commit-tree', tree, '-p', 'HEAD', '-m', 'Working tree']),
      ]);
    return git.text(['rev-parse', 'HEAD']);
  }

  /** The variables that keep a job from the original. `own` are its suite's. */
  environment(own: Record<string, string> = {}): Record<string, string> {
    const given = { ...process.env, ...own };
    const inCopy = (name: string): string[] => given[name]?.split(delimiter).map((path) => this.moved(path)) ?? [];
    const lists = ['PATH', 'NODE_PATH']
      .filter((name) => name in given)
      .map((name): [string, string] => [name, inCopy(name).join(delimiter)]);
    return {
      ...own,
      ...Object.fromEntries(lists),
      PYTHONPATH: [this.folder, ...inCopy('PYTHONPATH')].join(delimiter),
      PYTHONDONTWRITEBYTECODE: '1',
      GITHUB_WORKSPACE: this.moved(given['GITHUB_WORKSPACE'] ?? this.original),
    };
  }

  inject({ path, content }: Fault): void {
    const broken = content();
    if (broken === undefined) rmSync(join(this.root, path));
    else writeFileSync(join(this.root, path), broken);
  }

  /** Takes out the fault, and whatever the checks did to files that git does not ignore. */
  async restore(): Promise<void> {
    const git = await Git.open(this.root);
    await git.text(['reset', '--quiet', '--hard']);
    await git.text(['clean', '--quiet', '--force', '-d']);
  }

  dispose(): void {
    remove(this.folder);
  }

  private moved(path: string): string {
    const inner = relative(this.original, path);
    return !isAbsolute(path) || isAbsolute(inner) || inner.split(sep)[0] === '..' ? path : join(this.root, inner);
  }

  private copy(from: string): void {
    mkdirSync(this.moved(from), { recursive: true });
    for (const item of readdirSync(from, { withFileTypes: true })) {
      const path = join(from, item.name);
      if (NOT_COPIED.has(item.name) || path === this.folder) continue;
      if (item.isDirectory()) this.copy(path);
      else if (item.isSymbolicLink()) symlinkSync(this.linkTarget(path), this.moved(path));
      else if (item.isFile()) {
        // Never a hard link, through which a test could write to the original.
        copyFileSync(path, this.moved(path), constants.COPYFILE_FICLONE);
        // Build tools go by these times.
        const { atime, mtime } = statSync(path);
        utimesSync(this.moved(path), atime, mtime);
      }
    }
  }

  /** A link into the checkout, such as a workspace's, leads into the copy. One that leaves it leads where it did. */
  private linkTarget(link: string): string {
    const target = resolve(dirname(link), readlinkSync(link));
    const real = statSync(target, { throwIfNoEntry: false }) ? realpathSync(target) : target;
    const inside = [target, real].find((path) => this.moved(path) !== path);
    return inside === undefined ? target : relative(dirname(link), inside) || '.';
  }
}
