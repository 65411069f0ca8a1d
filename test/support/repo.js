import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

const SETTINGS = [
  'user.name=test',
  'user.email=test@example.invalid',
  'gc.auto=0',
  'commit.gpgsign=false',
  'protocol.file.allow=always',
];

export const temporaryFolder = () => realpathSync.native(mkdtempSync(join(tmpdir(), 'alibi-test-')));

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const link = (target) => ({ [Symbol.for('link')]: target });
export const executable = (text) => ({ [Symbol.for('executable')]: text });

/** What a value of `Repo.write` stands for. */
export function fileOf(value) {
  const [linked, script] = [value[Symbol.for('link')], value[Symbol.for('executable')]];
  if (linked !== undefined) return { kind: 'symlink', content: linked };
  if (script !== undefined) return { kind: 'executable', content: script };
  return { kind: 'file', content: typeof value === 'string' || Buffer.isBuffer(value) ? value : JSON.stringify(value) };
}

export class Repo {
  constructor(root = scratch()) {
    this.root = root;
  }

  /** A repository on `main`, with `files` as its first commit. */
  static with(files) {
    const repo = new Repo();
    repo.git('init', '-q', '-b', 'main');
    if (files) repo.commit(files);
    return repo;
  }

  git(...args) {
    const options = { cwd: this.root, encoding: 'utf8', stdio: 'pipe' };
    return execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], options).trim();
  }

  /** A committed file. */
  text(path) {
    return this.git('show', `HEAD:${path}`);
  }

  /** A value is text, bytes, null to delete, `link()`, `executable()`, or data to save as JSON. */
  write(files) {
    for (const [path, value] of Object.entries(files)) {
      const target = join(this.root, path);
      rmSync(target, { force: true, recursive: true });
      if (value === null) continue;
      mkdirSync(dirname(target), { recursive: true });
      const { kind, content } = fileOf(value);
      if (kind === 'symlink') symlinkSync(content, target);
      else writeFileSync(target, content);
      if (kind === 'executable') chmodSync(target, 0o755);
    }
    return this;
  }

  commit(files = {}, message = 'Change') {
    this.write(files).git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD');
  }

  /** The same history and working tree in another folder. */
  copy(root = scratch()) {
    cpSync(this.root, root, { recursive: true, verbatimSymlinks: true });
    const copy = new Repo(root);
    // The index knows the files by their inodes and times.
    copy.git('update-index', '-q', '--refresh');
    return copy;
  }

  /** One commit, fetched and checked out as actions/checkout does it. */
  shallowCheckout(ref) {
    const clone = Repo.with();
    clone.git('remote', 'add', 'origin', pathToFileURL(this.root).href);
    clone.git('fetch', '-q', '--depth=1', 'origin', ref);
    clone.git('checkout', '-q', '--detach', 'FETCH_HEAD');
    return clone;
  }

  /** Makes the test merge of a pull request, and returns its commit. */
  mergeForPullRequest(branch, target = 'main') {
    this.git('checkout', '-q', '--detach', target);
    this.git('merge', '-q', '--no-ff', '-m', 'Merge', branch);
    this.git('update-ref', 'refs/pull/7/merge', 'HEAD');
    return this.git('rev-parse', 'HEAD');
  }
}
