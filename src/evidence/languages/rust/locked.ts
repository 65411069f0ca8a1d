// Ties crates to what Cargo.lock resolves their dependencies to.
import { memoizedByKey } from '../../../util/collections.js';
import type { Parsed } from '../../../util/formats/parsed.js';
import { inFolder } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isAmong, textBehind } from '../../files/linked-files.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { Crates, manifestPath, type Crate } from './crates.js';
import type { CargoGraph } from './graph.js';
import { Lockfile } from './lockfile.js';

const lockPath = (workspace: string): string => inFolder(workspace, 'Cargo.lock');
export const lockfileOf = memoizedByKey((crates: Crates, workspace: string): Parsed<Lockfile> => {
  const { tree } = crates;
  if (!tree.has(lockPath(workspace))) return { error: 'is missing' };
  const members = [...crates.testable].filter((crate) => crate.workspace.folder === workspace);
  return Lockfile.parse(textBehind(tree, lockPath(workspace)), new Set(members.map(({ name }) => name)));
});

export function linkLockfile(facts: FactsBuilder, tree: Tree, graph: CargoGraph, crate: Crate): void {
  const { folder } = crate;
  const workspace = crate.workspace.folder;
  const path = lockPath(workspace);
  if (tree.has(path)) facts.markAnalyzed(path);
  const read = async (other: Tree): Promise<[Parsed<Lockfile>, Crate | undefined]> => {
    const crates = await Crates.read(other);
    return [lockfileOf(crates, workspace), crates.all.get(folder)];
  };

  for (const part of ['library', 'tests'] as const) {
    const to = facts.part<{ error?: string; identity?: string }>(
      `cargo-locked/${part}/${workspace}/ ${folder}`,
      () => ({
        isDecidedBy: isAmong(tree, [path]),
        async valueIn(other) {
          const [{ value: lockfile, error }, found] = await read(other);
          // Two unreadable versions differ by their content.
          if (!lockfile) return { error, identity: other.entry(other.follow(path).path)?.id };
          return { identity: found && lockfile.identityOf(found, part === 'tests') };
        },
        whyUnexplained(before, after) {
          const error = after.error ?? before.error;
          return error && `In the ${after.error ? 'head' : 'base'}, ${path} ${error}.`;
        },
      }),
    );
    facts.depend(graph.node(folder, part), { to, kind: 'is locked by' });
  }

  // While the lockfile lacks the crate's version, a command with `--locked` fails.
  const files = [path, manifestPath(folder), manifestPath(workspace)];
  const to = facts.part<unknown[] | undefined>(`cargo-stale-lock/${workspace}/ ${folder}`, () => ({
    isDecidedBy: isAmong(tree, files),
    async valueIn(other) {
      const [{ value: lockfile }, found] = await read(other);
      const isStale = found && lockfile?.hasVersionOf(found) === false;
      return isStale ? files.map((file) => other.entry(other.follow(file).path)?.id) : undefined;
    },
    matters: (_, after) => after !== undefined,
  }));
  facts.depend(graph.node(folder, 'tests'), { to, kind: 'is locked by' });
}
