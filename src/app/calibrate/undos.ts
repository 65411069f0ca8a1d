// Past changes, reversed on today's files. Tests stay as they are today.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commitUnit, pullScope } from '../../core/ledger/scopes.js';
import type { Subject } from '../../core/trust/tallies.js';
import { GitBlobs } from '../../git/blobs.js';
import { isFile } from '../../git/entries.js';
import { GitError, type Git } from '../../git/git.js';
import {
  FileHistory,
  latestCommits,
  pastChanges,
  type Commit,
  type FileChange,
  type PastChange,
} from '../../git/past-changes.js';
import type { Tree } from '../../git/tree.js';
import { identityOf, sha256 } from '../../util/canonical.js';
import { once } from '../../util/collections.js';
import { unlessThrown, UserError } from '../../util/errors.js';
import type { Edit, Fault } from './faults.js';
import { isSource, type Roles } from './roles.js';

/** How far back commits are sought. */
export const MAX_UNDONE_COMMITS = 3000;
/** A change of more files is a sweep, and says little of what any one of them reaches. */
export const MAX_UNDONE_FILES = 100;
const COMMITS_AT_A_TIME = 150;
const CHANGES_AT_A_TIME = 30;

/** Roughly the text without comments and layout. Where it takes too much, a commit is only left untried. */
const bare = (text: string): string =>
  text.replace(/(?<!\S)(\/\/|# ).*|^[ \t]*(\/\*|\*[ /\r\n]).*/gm, '').replace(/\s/g, '');

export interface Reach {
  /** The changes that were looked at. */
  changes: number;
  /** Those of them that changed what was sought. */
  relevant: number;
  /** Those of them that can be undone. */
  undoable: number;
}

export class Undos {
  private blobs: GitBlobs;
  private readonly files = new Map<string, FileChange[]>();
  private readonly history: FileHistory;
  private readonly commits = once(() => latestCommits(this.git, 'HEAD', MAX_UNDONE_COMMITS));
  private commitsRead = 0;
  readonly reach: Record<Subject, Reach> = {
    code: { changes: 0, relevant: 0, undoable: 0 },
    prose: { changes: 0, relevant: 0, undoable: 0 },
  };

  /** `git` has the history, and `tree` today's files. */
  constructor(
    private readonly git: Git,
    private readonly tree: Tree,
    private readonly roles: Roles,
  ) {
    this.blobs = new GitBlobs(git);
    this.history = new FileHistory(git);
  }

  private async filesOf(commit: Commit): Promise<FileChange[]> {
    const commits = await this.commits();
    while (this.commitsRead <= commits.indexOf(commit)) {
      const next = commits.slice(this.commitsRead, (this.commitsRead += COMMITS_AT_A_TIME));
      // A partial clone may be unable to fetch what old commits hold.
      for (const [sha, files] of (await unlessThrown(GitError, this.history.read(next))) ?? [])
        this.files.set(sha, files);
    }
    return this.files.get(commit.sha) ?? [];
  }

  /** Today's text with the way from `from` to `to` applied. Undefined where later edits overlap it. */
  private async merged(path: string, from: string, to: string): Promise<Buffer | undefined> {
    const isAsLeft = this.tree.entry(path)?.id === from;
    await this.blobs.load(isAsLeft ? [to] : [from, to]);
    if (isAsLeft) return this.blobs.get(to);
    const versions = [this.tree.bytes(path), this.blobs.get(from), this.blobs.get(to)];
    if (versions.includes(undefined)) return undefined;
    // Most old changes were rewritten since, which shows without a process.
    const [today, added, earlier] = versions.map((bytes) => new Set(String(bytes).split('\n')));
    if ([...(added ?? [])].some((line) => !earlier?.has(line) && !today?.has(line))) return undefined;
    const folder = mkdtempSync(join(tmpdir(), 'alibi-'));
    try {
      versions.forEach((bytes, index) => writeFileSync(join(folder, String(index)), bytes ?? ''));
      const names = versions.map((_, index) => join(folder, String(index)));
      return await unlessThrown(GitError, this.git.bytes(['merge-file', '--stdout', '--quiet', ...names]));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Undefined where it does not apply, and empty where today's file has no trace of the change. */
  private async reversed({ before, after }: FileChange): Promise<Edit[] | undefined> {
    const { tree } = this;
    if ([before, after].some((version) => version && !isFile(version))) return undefined;
    const isFree = (path: string): boolean =>
      !tree.isFolder(path) &&
      path.split('/').every((_, index, names) => !tree.has(names.slice(0, index + 1).join('/')));
    const isExecutable = before?.kind === 'executable';
    if (!after) {
      if (!before || !isFree(before.path)) return undefined;
      await this.blobs.load([before.id]);
      const content = this.blobs.get(before.id);
      return content && [{ path: before.path, content: () => content, isExecutable }];
    }
    const path = after.today;
    if (!tree.isFile(path)) return undefined;
    const removal = { path, content: () => undefined };
    if (!before) return tree.entry(path)?.id === after.id ? [removal] : undefined;
    const content = await this.merged(path, after.id, before.id);
    if (!content) return undefined;
    if (before.path === after.path) return content.equals(tree.bytes(path)) ? [] : [{ path, content: () => content }];
    return isFree(before.path) ? [removal, { path: before.path, content: () => content, isExecutable }] : undefined;
  }

  /** All of a commit's source must apply, since a part of it may make no sense alone. Other files go along if they do. */
  private async editsOf(files: readonly FileChange[], subject: Subject): Promise<Edit[]> {
    const edits: Edit[] = [];
    for (const file of files.length > MAX_UNDONE_FILES ? [] : files) {
      const own = await unlessThrown(UserError, this.reversed(file));
      if (!own && subject === 'code' && isSource(pathOf(file))) return [];
      edits.push(...(own ?? []));
    }
    return edits;
  }

  /** No test can fail for it. The plan knows this exactly, but only for some languages. */
  private leavesCode({ path, content }: Edit): boolean {
    const [changed, isHere] = [content(), this.tree.isFile(path)];
    return isSource(path) && isHere && changed !== undefined && bare(String(changed)) === bare(this.tree.text(path));
  }

  /** A pull request that no longer applies as a whole is stood in for by the latest of its commits that does. */
  private async undo(change: PastChange, subject: Subject): Promise<Fault | undefined> {
    const { commit, parts, pull, merges } = change;
    for (const tried of parts.length > 1 ? [commit, ...parts] : [commit]) {
      const all = await this.filesOf(tried);
      const files = all.filter((file) => this.roles.subjectOf(pathOf(file)) === subject);
      if (!files.some((file) => this.roles.isWanted(pathOf(file)))) {
        if (tried === commit) return undefined;
        continue;
      }
      if (tried === commit) this.reach[subject].relevant++;
      const edits = await this.editsOf(files, subject);
      const [first] = edits.filter(({ path }) => this.roles.isWanted(path));
      if (!first || (subject === 'code' && edits.every((edit) => this.leavesCode(edit)))) continue;
      return {
        // By what it changed, since a rebase gives the same change another commit.
        id: identityOf([
          (await this.filesOf(commit)).map(({ before, after }) => [before?.id, after?.id].join()),
          subject,
        ]).slice(0, 16),
        kind: 'undo',
        subject,
        path: first.path,
        edits,
        commit: tried.sha,
        title: tried.subject,
        undoes: [...[commit.sha, ...merges].map(commitUnit), ...(pull === undefined ? [] : [pullScope(pull)])],
        near: all.map(pathOf),
      };
    }
    return undefined;
  }

  /** One process reads the files of many changes, and those of the ones before are let go. */
  private async readAhead(changes: readonly PastChange[], subject: Subject): Promise<void> {
    const ids: string[] = [];
    for (const commit of changes.flatMap((change) => [change.commit, ...change.parts])) {
      const files = (await this.filesOf(commit)).filter((file) => this.roles.subjectOf(pathOf(file)) === subject);
      for (const { before, after } of files.length > MAX_UNDONE_FILES ? [] : files)
        if (before && after && isFile(before) && isFile(after) && this.tree.isFile(after.today))
          ids.push(before.id, after.id);
    }
    this.blobs = new GitBlobs(this.git);
    await unlessThrown(UserError, this.blobs.load(ids));
  }

  /** Newest first, in the same order for every shard. Two commits whose undoing gives the same files are one. */
  async *of(subject: Subject): AsyncGenerator<Fault> {
    const reach = (this.reach[subject] = { changes: 0, relevant: 0, undoable: 0 });
    const seen = new Set<string>();
    const changes = pastChanges(await this.commits());
    for (const [index, change] of changes.entries()) {
      if (index % CHANGES_AT_A_TIME === 0)
        await this.readAhead(changes.slice(index, index + CHANGES_AT_A_TIME), subject);
      reach.changes++;
      const fault = await this.undo(change, subject);
      const outcome = identityOf(fault?.edits.map(({ path, content }) => [path, sha256(content() ?? '')]) ?? []);
      if (!fault || seen.has(outcome) || seen.has(fault.id)) continue;
      seen.add(outcome).add(fault.id);
      reach.undoable++;
      yield fault;
    }
  }
}

const pathOf = ({ before, after }: FileChange): string => after?.today ?? before?.path ?? '';
