// Ties the catalog's checks to the runners that run them and to their snapshots.
import { ensure, unique } from '../../../core/collections.js';
import { globIn } from '../../../core/glob.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { CatalogEntry } from '../../catalog.js';
import { SCRIPT_EXTENSIONS } from '../files.js';
import type { Runner } from '../runners/runner.js';
import type { Command } from '../shell.js';
import { linkCommands, type Linker } from './linker.js';
import type { LinkedProject } from './runners.js';

/** What a check's command comes down to, where it runs. */
export interface CheckCommand {
  folder: string;
  commands: Command[];
  runners: Runner[];
}

function snapshotsOf(tree: Tree, test: string): string[] {
  const [folder, name] = [folderOf(test), nameOf(test)];
  const files = [inFolder(folder, `__snapshots__/${name}.snap`), `${test}.snap`, `${test}.snapshot`].filter((path) =>
    tree.has(path),
  );
  const folders = [
    `${test}-snapshots`,
    inFolder(folder, `__screenshots__/${name}`),
    inFolder(folder, '__image_snapshots__'),
  ];
  return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}

function projectsOf(
  file: string,
  { runners }: CheckCommand,
  projects: { all: LinkedProject[]; byTest: Map<string, LinkedProject[]> },
): LinkedProject[] {
  const owners = projects.byTest.get(file) ?? [];
  const started = owners.filter(({ runner }) => runners.includes(runner));
  if (started.length > 0) return started;
  // The command starts a runner that would not pick the file by itself, or does not show which runner it starts.
  const around = projects.all.filter(({ runner, project }) =>
    runners.length > 0 ? runners.includes(runner) : owners.length === 0 && isWithin(project.root, file),
  );
  return unique([...owners, ...around]);
}

export function linkChecks(
  linker: Linker,
  entries: ReadonlyMap<CatalogEntry, CheckCommand>,
  projects: { all: LinkedProject[]; byTest: Map<string, LinkedProject[]> },
  providerId: string,
): void {
  const { facts, sources, resolver } = linker;
  const commandNodes = new Map<CheckCommand, string>();
  for (const [entry, command] of entries) {
    const { check, file } = entry;
    const use = (to: string, kind: string): void => void check.uses.push(facts.target({ to, kind }));
    const named = ensure(commandNodes, command, () =>
      facts.group(`js-command/${check.suite}/${command.folder}`, `the command of ${check.suite}`, (id) =>
        linkCommands(linker, id, command.commands, command.folder),
      ),
    );
    use(named, 'runs');
    if (file === undefined) {
      for (const { node, runner } of projects.all) if (command.runners.includes(runner)) use(node, 'runs under');
      continue;
    }
    if (!sources.has(resolver.layout.tree.follow(file)?.path ?? file)) continue;
    entry.providers.add(providerId);
    const runUnder = check.type === 'lint' && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
    for (const { node } of runUnder) use(node, 'runs under');
    if (check.type === 'typecheck') {
      // An error in any file of the TypeScript project fails a run of type tests.
      for (const root of unique(runUnder.map(({ project }) => project.root))) {
        use(
          facts.area(
            `js-types/${root}`,
            'the TypeScript project',
            SCRIPT_EXTENSIONS.map((extension) => globIn(root, `**/*${extension}`)),
            { guess: true },
          ),
          'checks',
        );
      }
    }
    if (check.phase === 'static') continue;
    for (const snapshot of snapshotsOf(resolver.layout.tree, file)) use(snapshot, 'compares with');
    if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes)) check.phase = 'runtime';
  }
}
