// Files that decide how the code around them is resolved and compiled, though nothing imports them.
import { ensure, groupBy } from '../../../../util/collections.js';
import { stringsAt } from '../../../../util/formats/tables.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import { isFixture } from '../../../files/test-side.js';
import { isDeclarationFile, isToolConfig } from '../files.js';
import { readJson } from '../json.js';
import { describeUnreadable } from '../resolve/manifest.js';
import type { Resolution } from '../resolve/resolver.js';
import { isTsConfig, type TsConfig } from '../resolve/tsconfig.js';
import { jsxRuntimes } from '../scan/comments.js';
import { linkJsxRuntime } from './jsx.js';
import { COMPILER_FIELDS, linkSettings, type Linker } from './linker.js';
import { linkMentions } from './mentions.js';
import type { Source } from './sources.js';

/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
export const COMPILER_CONFIG =
  /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
export const UNRELATED_CONFIG =
  /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|ava|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;

const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;

function holdsSettings(path: string, isProject: boolean): boolean {
  const name = nameOf(path);
  if (name === 'package.json' || isTsConfig(name) || COMPILER_CONFIG.test(name)) return true;
  return isProject && (ENV_FILE.test(name) || (isToolConfig(path) && !UNRELATED_CONFIG.test(name)));
}

/** The scripts that are named like a tool's config, and that the product's own code imports. */
export function importedConfigs({ facts, sources }: Linker): Set<string> {
  const configs = new Set([...sources.keys()].filter(isToolConfig));
  const imported = new Set<string>();
  for (const path of configs.size > 0 ? sources.keys() : []) {
    if (configs.has(path)) continue;
    for (const { to, kind } of facts.nodes.get(path)?.uses ?? [])
      if (kind === 'imports' && configs.has(to)) imported.add(to);
  }
  return new Set(
    [...imported].filter((path) => ![COMPILER_CONFIG, UNRELATED_CONFIG].some((tools) => tools.test(nameOf(path)))),
  );
}

function linkNamed(linker: Linker, from: string, data: unknown): void {
  const literals = stringsAt(data).map((text) => ({ text, line: 1 }));
  linkMentions(linker, from, literals, () => false);
}

function linkFile(linker: Linker, id: string, path: string): void {
  const { facts, resolver } = linker;
  const { tree, workspace } = resolver.layout;
  const isCompiler = COMPILER_CONFIG.test(nameOf(path));
  const direct = (isToolConfig(path) && !isCompiler) || undefined;
  linkSettings(linker, id, path, { kind: 'includes', direct });
  if (nameOf(path) === 'package.json') {
    const { fields, error } = workspace.at(folderOf(path)) ?? {};
    if (fields) facts.markAnalyzed(path);
    else if (error !== undefined) facts.markUnexplained(path, describeUnreadable({ path, error }));
    const named = COMPILER_FIELDS.map((field) => fields?.[field]);
    for (const from of [path, `${path}#compilers`]) linkNamed(linker, from, named);
  } else if (isCompiler && !isToolConfig(path) && tree.isFile(path)) linkNamed(linker, path, readJson(tree, path));
}

function linkTsConfig(linker: Linker, id: string, folder: string, config: TsConfig): void {
  const { files, unreadable, jsxImportSource, roots } = config;
  const reachesOut = roots.some((root) => !isWithin(folder, root));
  const { facts, resolver } = linker;
  const [own = ''] = files;
  for (const to of files) facts.depend(id, { to, kind: 'includes' }, { guess: unreadable !== undefined });
  const runtimes = jsxRuntimes(jsxImportSource).map((runtime) => resolver.resolve(own, runtime));
  const isTracked = ({ files }: Resolution): boolean => files.length > 0;
  // A package need not have a runtime for development.
  for (const found of runtimes.some(isTracked) ? runtimes.filter(isTracked) : runtimes)
    linkJsxRuntime(linker, id, reachesOut ? '' : folder, found);
  if (!unreadable || isFixture(own)) return;
  // Its `paths` may lead any import anywhere, so all that it governs is open.
  const { path, error } = unreadable;
  facts.markUnexplained(path, describeUnreadable(unreadable));
  facts.markTestSide(path);
  facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: `cannot be read (${error})` });
}

/** By package, the files that may add global types, which need no import. */
function declarationsByFolder({ sources, resolver }: Linker): Map<string, string[]> {
  const addsGlobalTypes = ({ path, declares }: Source): boolean =>
    isDeclarationFile(path) || (declares === true && /\.[cm]?tsx?$/.test(path));
  return groupBy(
    [...sources.values()].filter(addsGlobalTypes).map(({ path }) => path),
    (path) => resolver.layout.workspace.nearest(folderOf(path))?.folder ?? '',
  );
}

/** Finds the node for the settings that apply in a folder, if any do. `known` gets its answers. */
export function folderSettings(
  linker: Linker,
  known: Map<string, string | undefined>,
): (folder: string) => string | undefined {
  const { facts, resolver } = linker;
  const { tree, tsconfigs } = resolver.layout;
  const declarations = declarationsByFolder(linker);

  const nodeOf = (folder: string): string | undefined => {
    const parent = folder === '' ? undefined : settingsAt(folderOf(folder));
    const isProject = folder === '' || tree.has(inFolder(folder, 'package.json'));
    const files = tree.filesIn(folder).filter((path) => holdsSettings(path, isProject));
    if (files.length === 0 && !declarations.has(folder)) return parent;
    return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
      if (parent !== undefined) facts.depend(id, { to: parent, kind: 'inherits' });
      // Its generated client is imported from node_modules.
      const schemas = tree.filesUnder(inFolder(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
      for (const to of schemas) facts.depend(id, { to, kind: 'includes' }, { guess: true });
      for (const path of files) linkFile(linker, id, path);
      for (const to of declarations.get(folder) ?? [])
        facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
      for (const config of tsconfigs.at(folder)) linkTsConfig(linker, id, folder, config);
    });
  };
  const settingsAt = (folder: string): string | undefined => ensure(known, folder, () => nodeOf(folder));
  return settingsAt;
}
