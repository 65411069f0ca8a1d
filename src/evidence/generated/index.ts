// Code that is generated before the tests run depends on what it is generated from.
import type { Tree } from '../../git/tree.js';
import { folderOf, inFolder, joinPath } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { packageFinder } from '../catalog/packages.js';
import { textBehind } from '../files/linked-files.js';
import { isTestSide } from '../files/test-side.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { GraphContext } from '../graph/supplement.js';
import { ignoredSources } from './ignored.js';
import { configsAt, inputsOf, linkInputs, schemasIn } from './inputs.js';

/** By ecosystem, the files in a package's folder that its build runs or obeys. */
const BUILD_FILES: Record<string, string[]> = {
  python: ['setup.py', 'hatch_build.py', 'pdm_build.py', 'build.py'],
  jvm: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  cargo: [],
};
const PYTHON_BUILD = /^\[+tool\.(hatch\.build|pdm\.build|poetry\.build|setuptools\.cmdclass).*\n(([^[\n].*)?\n)*/gm;
const RECIPES = /^\.github\/(workflows|actions)\/|(^|\/)((GNU)?[Mm]akefile|\.?[Jj]ustfile|Taskfile\.ya?ml)$/;

function linkUsers(
  facts: FactsBuilder,
  place: string,
  inputs: readonly string[],
  users: () => readonly string[],
): void {
  if (inputs.length === 0) return;
  const to = facts.group(
    `generated/${place}`,
    `the generated code of ${place.replace(/^\w*:/, '') || 'the root folder'}`,
  );
  linkInputs(facts, to, inputs);
  for (const user of users()) facts.depend(user, { to, kind: 'may use' }, { passive: true });
}

async function textsOf(tree: Tree, paths: readonly string[]): Promise<[path: string, text: string][]> {
  const files = paths.filter((path) => tree.isFile(path));
  await tree.load(files);
  return files.map((path) => [path, tree.text(path)]);
}

/** A build runs its own hooks and plugins, whether or not their output is tracked. */
async function linkBuilds(facts: FactsBuilder, { tree, packages }: GraphContext): Promise<void> {
  for (const [ecosystem, names] of Object.entries(BUILD_FILES)) {
    const own = packages.filter((found) => found.ecosystem === ecosystem);
    const packageOf = packageFinder(own, own[0]?.ecosystem);
    for (const { folder } of own) {
      const at = (name: string): string => inFolder(folder, name);
      const isPython = ecosystem === 'python';
      const hooks = names.map(at).filter((path) => tree.isFile(path));
      const manifest = isPython ? textBehind(tree, at('pyproject.toml')) : '';
      const tables = (manifest.match(PYTHON_BUILD) ?? []).filter((table) => /hook|script|\.\.\//.test(table));
      // C that a crate compiles may include a header from outside of it.
      const native =
        ecosystem === 'cargo' ? tree.filesUnder(folder).filter((path) => /\.(c|cc|cpp|h|hpp)$/.test(path)) : [];
      const includers = (await textsOf(tree, native))
        .filter(([, text]) => /include\s*"\.\./.test(text))
        .map(([path]) => path);
      const configs = [...hooks, ...includers, ...(isPython ? [] : configsAt(tree, folder))];
      const inputs = inputsOf(tree, { folder, configs, command: tables.join('\n') || undefined });
      const isUser = (path: string): boolean => ecosystemOfSource(path) === ecosystem && packageOf(path) === folder;
      const runs = isPython ? hooks.filter((path) => /(hatch|pdm)_build\.py$/.test(path)) : [];
      linkUsers(facts, `${ecosystem}:${folder}`, [...inputs, ...runs], () => tree.filesUnder(folder).filter(isUser));
    }
  }
}

async function linkGoDirectives(facts: FactsBuilder, { tree, packages }: GraphContext): Promise<void> {
  for (const [path, text] of await textsOf(
    tree,
    tree.paths.filter((file) => file.endsWith('.go') && !/(^|\/)vendor\//.test(file)),
  )) {
    const command = text.includes('//go:generate') ? text.match(/(?<=^\/\/go:generate ).*/gm)?.join('\n') : undefined;
    if (command === undefined) continue;
    const [folder, words] = [folderOf(path), command.split(/\s+/)];
    const imported = packages.filter(({ name }) => words.includes(name)).flatMap((found) => tree.filesIn(found.folder));
    const inputs = [
      ...inputsOf(tree, { folder, command }),
      ...imported.filter((file) => file.endsWith('.go') && !isTestSide(file)),
    ];
    // The output may go to another package.
    const outputs = words.flatMap((word) =>
      word.endsWith('.go') ? (joinPath(folder, word.replace(/.*=/, '')) ?? []) : [],
    );
    const folders = [folder, ...outputs.filter((file) => !tree.has(file)).map(folderOf)];
    linkUsers(facts, `go:${path}`, inputs, () =>
      folders.flatMap((each) => tree.filesIn(each)).filter((file) => file.endsWith('.go')),
    );
  }
}

export async function linkGenerated(facts: FactsBuilder, context: GraphContext): Promise<void> {
  const { tree, catalog } = context;
  await linkBuilds(facts, context);
  const ignored = await ignoredSources(tree);
  const hasGo = catalog.ecosystems.has('go');
  if (ignored.length === 0 && !hasGo) return;
  const recipes = await textsOf(
    tree,
    tree.paths.filter((path) => RECIPES.test(path)),
  );
  const commands = [
    ...recipes.filter(([path]) => path.startsWith('.github/')).map(([, text]) => text),
    ...catalog.entries.map(({ suite }) => suite.run ?? ''),
  ];
  const regenerates = commands.some((text) => /\b(go|make|task|just) gen(erate)?\b/.test(text));
  if (hasGo && (regenerates || ignored.some(({ ecosystem = 'go' }) => ecosystem === 'go')))
    await linkGoDirectives(facts, context);

  // Nothing need show what makes ignored source, so it may come from any schema, or from what a recipe for it names.
  const named = (ignored.length > 0 ? recipes : []).flatMap(([path, text]) =>
    text
      .split(/\n(?=[\w.%]| *- | {2}[\w:-]+:\n)/)
      .filter((recipe) => /gen(erate)?\b|\.(go|py|rs|java)\b/.test(recipe))
      .flatMap((command) => inputsOf(tree, { folder: path.startsWith('.github/') ? '' : folderOf(path), command })),
  );
  const inputs =
    ignored.length > 0
      ? [...schemasIn(tree), ...named.filter((path) => !ecosystemOfSource(path) || /gen/.test(path))]
      : [];
  for (const [place, { folder, ecosystem }] of new Map(
    ignored.map((each) => [`${each.ecosystem ?? 'any'}:${each.folder}`, each]),
  )) {
    const isUser = (path: string): boolean =>
      ecosystemOfSource(path) !== undefined && (!ecosystem || ecosystemOfSource(path) === ecosystem);
    linkUsers(facts, place, inputs, () => tree.filesUnder(folder).filter(isUser));
  }
}
