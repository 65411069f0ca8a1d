// One commit in memory, against which a change is planned with no process.
import { createHash } from 'node:crypto';
import { planSubject } from '../../src/app/plan/subject.js';
import { LARGEST_BLOB } from '../../src/git/batch.js';
import { comparisonOf } from '../../src/git/comparison.js';
import { Tree } from '../../src/git/tree.js';
import { fileOf } from './repo.js';

const blobId = (content) => createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
const inGitOrder = (paths) => [...paths].sort((a, b) => Buffer.from(a).compare(Buffer.from(b)));

/** The `Blobs` of src/git/blobs.ts. */
class MemoryBlobs {
  #contents = new Map();

  add(content) {
    const id = blobId(content);
    this.#contents.set(id, content);
    return id;
  }

  get(id) {
    const content = this.#contents.get(id);
    return content.length > LARGEST_BLOB ? undefined : content;
  }

  async load(ids, onBlob) {
    ids.forEach((id, index) => onBlob?.(index, this.get(id)));
  }

  scan(ids, onBlob) {
    return this.load(ids, onBlob);
  }

  async sizes(ids) {
    return ids.map((id) => this.#contents.get(id).length);
  }
}

function differencesOf(base, head) {
  return inGitOrder(new Set([...base.keys(), ...head.keys()])).flatMap((path) => {
    const [before, after] = [base.get(path), head.get(path)];
    if (!before) return { path, status: 'added' };
    if (!after) return { path, status: 'deleted', before };
    return before.id === after.id && before.kind === after.kind ? [] : { path, status: 'modified', before };
  });
}

export class MemoryRepo {
  #blobs = new MemoryBlobs();
  #entries = new Map();

  /** `files` are as `Repo.write` takes them. */
  constructor(files) {
    this.#entries = this.#entriesWith(files);
  }

  #entriesWith(files) {
    const entries = new Map(this.#entries);
    for (const [path, value] of Object.entries(files)) {
      // As on disk, what is written takes the place of a whole folder.
      for (const old of entries.keys()) if (old === path || old.startsWith(`${path}/`)) entries.delete(old);
      if (value === null) continue;
      const { kind, content } = fileOf(value);
      entries.set(path, { kind, id: this.#blobs.add(Buffer.from(content)) });
    }
    return new Map(inGitOrder(entries.keys()).map((path) => [path, entries.get(path)]));
  }

  text(path) {
    return this.#blobs.get(this.#entries.get(path).id).toString();
  }

  /** All that `planSubject` gives. `base` and `head` are what the plan calls the two commits. */
  async evidence(change, { base = 'a'.repeat(40), head = 'b'.repeat(40) } = {}, options = {}) {
    const comparison = await this.comparison(change);
    return planSubject({ comparison, base: { commits: [base], why: base }, head }, options);
  }

  comparison(change) {
    const entries = this.#entriesWith(change);
    return comparisonOf(new Tree(entries, this.#blobs), differencesOf(this.#entries, entries));
  }

  async plan(change, commits) {
    const { plan, input } = await this.evidence(change, commits);
    return { plan, input };
  }

  /** The repository after a change. */
  after(change) {
    const repo = new MemoryRepo({});
    repo.#blobs = this.#blobs;
    repo.#entries = this.#entriesWith(change);
    return repo;
  }
}
