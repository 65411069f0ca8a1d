// What every test of a runner takes from installed packages.
import { unique } from '../../../../util/collections.js';
import { isChecker, startsRunner } from '../discover/programs.js';
import type { LinkedProject } from '../link/runners.js';
import { commandsBehind } from '../runners/commands-behind.js';
import { textsByKeys } from '../runners/settings.js';
import type { PackageContext } from './context.js';
import { wordsIn } from './names.js';

/** The runner itself, and the compilers, environments and plugins that it may load unasked. */
const FAMILIES: Record<string, RegExp> = {
  vitest: /vitest|^(vite|vite-node|rolldown-vite|esbuild|jsdom|happy-dom|@edge-runtime\/vm)$/,
  jest: /jest|^(@babel\/core|@swc\/core|esbuild(-register)?|ts-node|jsdom)$/,
  mocha: /mocha/,
  playwright: /playwright/,
};
/** Compilers that a loader asks for without always declaring them. */
const LOADER_COMPILERS = /^(typescript|@babel\/core|@swc\/core)$/;
const LOADERS = /\b(ts-node|ts-jest|ts-mocha|register|jest-preset-angular)\b/;

function linkProject({ packages, resolver }: PackageContext, { node, runner, project }: LinkedProject): void {
  const { tool, folder, launcher, args, env } = runner.invocation;
  const { tree, workspace } = resolver.layout;
  const texts = [
    tool.name,
    ...textsByKeys(project.settings, tool.harmlessKeys).others,
    ...project.aliases.flatMap(({ target }) => target ?? []),
    ...project.setup,
    ...launcher,
    ...args.flags.flatMap(({ words }) => words),
    ...Object.values(env),
  ];
  const hasLoader = project.checksTypes === true || texts.some((text) => LOADERS.test(text));
  const isFamily = (name: string): boolean =>
    (FAMILIES[tool.name]?.test(name) === true && !name.includes('eslint')) ||
    (hasLoader && LOADER_COMPILERS.test(name));
  const words = texts.flatMap(wordsIn);
  for (const start of unique([folder, project.root])) {
    const found = [...packages.declared(start, isFamily), ...packages.named(start, tool.package ?? '')];
    packages.link(node, [...found, ...packages.started(start, words)], { kind: 'runs with' });
    const checkers = project.typeFiles ? ['typescript', 'vue-tsc'].flatMap((name) => packages.named(start, name)) : [];
    packages.link(node, checkers, { kind: 'is built with', phase: 'static' });
  }
  packages.linkCommands(
    node,
    folder,
    commandsBehind(tree, workspace, runner.invocation.before, folder).filter(
      (command) => !isChecker(command) && !startsRunner(command),
    ),
  );
  // A comment in a test file may choose an environment by its short name.
  if (tool.name === 'node:test') return;
  for (const path of project.tests) {
    const name = /@(?:jest|vitest)-environment[ \t]+([\w@][^\s*]*)/.exec(tree.text(path))?.[1];
    if (name !== undefined) packages.link(path, packages.configured(folder, [name, tool.name]), { kind: 'runs with' });
  }
}

export function linkRunnerUsers(context: PackageContext): void {
  for (const project of context.projects.all) linkProject(context, project);
}
