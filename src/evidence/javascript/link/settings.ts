// Files that decide how the code around them is resolved and compiled, though nothing imports them.
import { jsxRuntimes } from '../scan/comments.js';
import { ensure, groupBy } from '../../../core/collections.js';
import { folderOf, inFolder, nameOf } from '../../../core/paths.js';
import { isDeclarationFile, isToolConfig } from '../files.js';
import { readJson, stringsIn } from '../json.js';
import { isTsConfig } from '../resolve/tsconfig.js';
import { countsWhole, linkResolution, type Linker } from './linker.js';
import { linkMentions } from './mentions.js';

/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
export const COMPILER_CONFIG =
  /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
export const UNRELATED_CONFIG =
  /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;

const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;

/** Finds the node for the settings that apply in a folder, if any do. */
export function folderSettings(linker: Linker): (folder: string) => string | undefined {
  const { facts, resolver, comparison } = linker;
  const { tree, workspace, tsconfigs } = resolver.layout;
  const addsGlobalTypes = (path: string): boolean =>
    isDeclarationFile(path) || (/\.[cm]?tsx?$/.test(path) && linker.sources.get(path)?.declares === true);
  const declarations = groupBy(
    [...linker.sources.keys()].filter(addsGlobalTypes),
    (path) => workspace.nearest(folderOf(path))?.folder ?? '',
  );
  const known = new Map<string, string | undefined>();

  const linkNamed = (path: string, data: unknown): void =>
    linkMentions(
      linker,
      path,
      stringsIn(data).map((text) => ({ text, line: 1 })),
      () => false,
    );

  const linkFile = (id: string, path: string): void => {
    const name = nameOf(path);
    const isCompiler = COMPILER_CONFIG.test(name);
    // The files that a manifest names for its compilers count even when the manifest as a whole does not.
    const holder = countsWhole(linker, path) ? path : `${path}#compilers`;
    facts.depend(
      id,
      { to: holder, kind: 'includes', direct: isToolConfig(path) && !isCompiler ? true : undefined },
      { guess: true },
    );
    if (name === 'package.json') {
      const manifest = workspace.at(folderOf(path));
      if (manifest?.fields || !comparison.head.has(path)) facts.understand(path);
      linkNamed(holder, [manifest?.fields?.['babel'], manifest?.fields?.['postcss'], manifest?.fields?.['nyc']]);
    } else if (isCompiler && !isToolConfig(path) && tree.isFile(path)) linkNamed(path, readJson(tree, path));
  };

  const settingsAt = (folder: string): string | undefined =>
    ensure(known, folder, () => {
      const parent = folder === '' ? undefined : settingsAt(folderOf(folder));
      const isProject = folder === '' || tree.has(inFolder(folder, 'package.json'));
      const files = tree.filesIn(folder).filter((path) => {
        const name = nameOf(path);
        return (
          name === 'package.json' ||
          isTsConfig(path) ||
          COMPILER_CONFIG.test(name) ||
          (isProject && (ENV_FILE.test(name) || (isToolConfig(path) && !UNRELATED_CONFIG.test(name))))
        );
      });
      if (files.length === 0 && !declarations.has(folder)) return parent;
      return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
        if (parent !== undefined) facts.depend(id, { to: parent, kind: 'inherits' });
        // Its generated client is imported from node_modules.
        const schemas = tree.filesUnder(inFolder(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
        for (const to of schemas) facts.depend(id, { to, kind: 'includes' }, { guess: true });
        for (const path of files) linkFile(id, path);
        // A declaration file may add global types, which need no import.
        for (const to of declarations.get(folder) ?? [])
          facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
        for (const config of tsconfigs.at(folder)) {
          for (const to of config.files) facts.depend(id, { to, kind: 'includes' }, { guess: !config.valid });
          const [path = ''] = config.files;
          for (const runtime of jsxRuntimes(config.jsxImportSource))
            linkResolution(linker, id, resolver.resolve(path, runtime), { kind: 'compiles JSX with' });
        }
      });
    });
  return settingsAt;
}
