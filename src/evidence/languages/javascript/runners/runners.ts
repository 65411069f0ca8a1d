import { memoizedBy, unique } from '../../../../util/collections.js';
import { inFolder } from '../../../../util/paths.js';
import { isToolConfig } from '../files.js';
import type { Resolver } from '../resolve/resolver.js';
import { impliedInvocations, scriptInvocations } from './invocations.js';
import { invocationKey, readRunner } from './reader.js';
import type { Invocation, Runner } from './runner.js';

export const testsOf = memoizedBy(({ projects }: Runner): readonly string[] =>
  unique(projects.flatMap(({ tests }) => tests)),
);

/** A tool may decline to read a runner. One that reads a config may also find that it lists no project. */
export const isDeclined = ({ projects, invocation }: Runner): boolean =>
  projects.length === 0 && invocation.tool.filesFromArguments === true;

export const matchesForeignTests = ({ projects }: Runner): boolean =>
  projects.some((project) => project.matchesForeignTests);

/** Reads each distinct start of a runner once. */
export class Runners {
  private readonly byKey = new Map<string, Runner>();

  constructor(private readonly resolver: Resolver) {}

  get all(): Runner[] {
    return [...this.byKey.values()].filter((runner) => !isDeclined(runner));
  }

  async of(invocation: Invocation): Promise<Runner> {
    const key = invocationKey(invocation);
    const runner = this.byKey.get(key) ?? (await readRunner(this.resolver, invocation));
    this.byKey.set(key, runner);
    return runner;
  }

  /** Those that scripts start, outermost first; then those that only a config or a dependency gives away. */
  async discover(): Promise<void> {
    const { tree, workspace } = this.resolver.layout;
    const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
    const folders = unique(['', ...manifests.map(({ folder }) => folder)]);
    await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(isToolConfig));
    for (const manifest of manifests)
      for (const invocation of scriptInvocations(tree, manifest)) await this.of(invocation);

    const owned = new Set(this.all.flatMap(testsOf));
    for (const invocation of folders.flatMap((folder) => impliedInvocations(tree, folder, workspace.at(folder)))) {
      if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder))
        continue;
      const runner = await readRunner(this.resolver, invocation);
      const tests = testsOf(runner);
      const hasConfig = invocation.tool.configNames.some((name) => tree.has(inFolder(invocation.folder, name)));
      if (!hasConfig && tests.every((path) => owned.has(path))) continue;
      // A project may use it as a library, or only from a command that names the tests.
      if (matchesForeignTests(runner)) continue;
      this.byKey.set(invocationKey(invocation), runner);
      for (const path of tests) owned.add(path);
    }
  }
}
