// What every test of a runner takes from installed packages and from scripts.
import { unique } from '../../../../util/collections.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import { isChecker, startsRunner } from '../discover/programs.js';
import type { LinkedProject } from '../link/runners.js';
import type { Manifest } from '../resolve/workspace.js';
import { invocationsIn } from '../runners/invocations.js';
import type { Invocation } from '../runners/runner.js';
import { expandScript, isForPeople } from '../runners/scripts.js';
import { textsByKeys } from '../runners/settings.js';
import type { ChangeContext } from './context.js';
import type { Move } from './lockfile-change.js';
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

function linkPackages({ moves, resolver }: ChangeContext, { node, runner, project }: LinkedProject): void {
  const { tool, folder, launcher, args, env } = runner.invocation;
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
  const isFamily = ({ name }: Move): boolean =>
    (FAMILIES[tool.name]?.test(name) === true && !name.includes('eslint')) ||
    (hasLoader && LOADER_COMPILERS.test(name));
  const words = texts.flatMap(wordsIn);
  for (const start of unique([folder, project.root])) {
    const found = [...moves.declared(start).filter(isFamily), ...moves.named(start, tool.package ?? '')];
    moves.link(node, [...found, ...moves.started(start, words)], { kind: 'runs with' });
    const checkers = project.typeFiles ? ['typescript', 'vue-tsc'].flatMap((name) => moves.named(start, name)) : [];
    moves.link(node, checkers, { kind: 'checks types with', phase: 'static' });
  }
  moves.linkCommands(
    node,
    folder,
    runner.invocation.before.filter((command) => !isChecker(command) && !startsRunner(command)),
  );
  // A comment in a test file may choose an environment by its short name.
  if (tool.name === 'node:test') return;
  for (const path of project.tests) {
    const name = /@(?:jest|vitest)-environment[ \t]+([\w@][^\s*]*)/.exec(resolver.layout.tree.text(path))?.[1];
    if (name !== undefined) moves.link(path, moves.configured(folder, [name, tool.name]), { kind: 'runs in' });
  }
}

/** The scripts that start the runner, and the edited ones that lead to it or used to. */
function startersOf(
  { comparison, found, projects }: ChangeContext,
  manifest: Manifest,
  invocation: Invocation,
): string[] {
  const starts = (commands: readonly Command[]): boolean =>
    invocationsIn(comparison.head, commands, manifest.folder).some(
      ({ tool, folder }) => tool === invocation.tool && folder === invocation.folder,
    );
  const edit = found.edits.get(manifest.path);
  const direct = Object.keys(manifest.scripts).filter((name) => starts(commandsOf(manifest.scripts[name] ?? '')));
  const edited = edit?.scripts.filter((name) =>
    [edit.before, manifest].some((each) => starts(expandScript(name, each))),
  );
  // A discovered command is made from a script, but is read as a start of its own.
  const own = projects.all
    .flatMap(({ runner }) => (runner.invocation.folder === invocation.folder ? (runner.invocation.script ?? []) : []))
    .filter((name) => starts(expandScript(name, manifest)));
  return [...own, ...[...direct, ...(edited ?? [])].filter((name) => !isForPeople(name))];
}

export function linkRunnerUsers(context: ChangeContext): void {
  const { scripts, moves, resolver, found } = context;
  for (const linked of context.projects.all) {
    if (moves.direct.length > 0) linkPackages(context, linked);
    const { invocation } = linked.runner;
    for (const manifest of found.edits.size > 0 ? resolver.layout.workspace.above(invocation.folder) : [])
      scripts.link(linked.node, scripts.useOf(manifest, startersOf(context, manifest, invocation)));
  }
}
