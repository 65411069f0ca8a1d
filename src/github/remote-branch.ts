// A branch as the REST API shows it, for a reader that has no checkout.
import type { Blobs } from '../git/blobs.js';
import { entryOf } from '../git/entries.js';
import type { History } from '../git/history.js';
import { Tree } from '../git/tree.js';
import { once } from '../util/collections.js';
import { inParallel } from '../util/parallel.js';
import type { Api } from './client.js';

/** A file must be loaded before it is read. */
function remoteBlobs({ rest, repo }: Api): Blobs {
  const contents = new Map<string, Buffer>();
  const load: Blobs['load'] = async (ids, onBlob) => {
    await inParallel(ids, async (id) => {
      const { data } = await rest.git.getBlob({ ...repo, file_sha: id });
      contents.set(id, Buffer.from(data.content, 'base64'));
    });
    ids.forEach((id, index) => onBlob?.(index, contents.get(id)));
  };
  return {
    load,
    scan: load,
    sizes: async (ids) => ids.map((id) => contents.get(id)?.length ?? Number.NaN),
    get: (id) => contents.get(id) ?? Buffer.alloc(0),
  };
}

/** GitHub lists at most 100,000 entries. */
export async function remoteTree(api: Api, commit: string): Promise<Tree> {
  const { data } = await api.rest.git.getTree({ ...api.repo, tree_sha: commit, recursive: 'true' });
  const files = data.tree.filter(({ type }) => type !== 'tree');
  return new Tree(new Map(files.map(({ path, mode, sha }) => [path, entryOf(mode, sha)])), remoteBlobs(api));
}

/** It knows the latest hundred commits of `tip`. */
export function remoteHistory({ rest, repo }: Api, tip: string): Pick<History, 'firstParents'> {
  const parents = once(async () => {
    const { data } = await rest.repos.listCommits({ ...repo, sha: tip, per_page: 100 });
    return new Map(data.map(({ sha, parents: [first] }) => [sha, first?.sha]));
  });
  return {
    async firstParents(start, head, most) {
      const steps: [string, string][] = [];
      for (let commit = head; commit !== start;) {
        const parent = (await parents()).get(commit);
        if (parent === undefined || steps.unshift([commit, parent]) > most) return undefined;
        commit = parent;
      }
      return steps;
    },
  };
}
