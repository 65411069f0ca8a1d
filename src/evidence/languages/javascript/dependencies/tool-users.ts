// How configs, scripts and compilers use installed packages.
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { folderOf, nameOf } from '../../../../util/paths.js';
import { isInstalled, isScript, isToolConfig } from '../files.js';
import { readJson } from '../json.js';
import { COMPILER_CONFIG, UNRELATED_CONFIG } from '../link/settings.js';
import type { Manifest } from '../resolve/workspace.js';
import { commandsBehind } from '../runners/commands-behind.js';
import { expandLine, expandScript, INSTALL_SCRIPTS } from '../runners/scripts.js';
import type { PackageContext } from './context.js';
import { RESOLUTION_FIELDS } from './files.js';
import type { Dependency } from './installs.js';
import { isTypesPackage, typesPackageOf, wordsIn } from './names.js';
import { setupLines } from './workflow.js';

/** Compilers add imports of these to any file. */
const HELPERS = /^(tslib|@babel\/runtime.*|@swc\/helpers|@oxc-project\/runtime|core-js(-pure)?|regenerator-runtime)$/;
/** Types that are in force with no import, although the package may have importers too. */
const GLOBAL_TYPES = /^@types\/(node|bun|jest|mocha|chai|jasmine|jquery|.*(jest|chai|env).*)$/;

const DATA_CONFIG = /^\.[\w-]+rc(\.\w+)?$|\.config\.(json5?|jsonc|ya?ml|toml)$/;
/** These list packages in order to manage them, which is no use of them. */
const LISTING_CONFIG = /^\.?(npm|yarn|ncu|renovate|knip|taze|depcheck|syncpack|cspell)(rc|\.config)/;
const COMPILER_FIELDS = ['babel', 'postcss', 'browserslist', 'nyc', 'c8'];
const LISTING_FIELDS =
  /ependencies|^(name|description|keywords|repository|homepage|bugs|pnpm|workspaces|knip|renovate|allowScripts|scripts)$/;

/** A word in a linter's config or a script says what a development tool is for, but not a library of the product. */
function markTools({ packages, resolver }: PackageContext, folder: string, found: readonly Dependency[]): void {
  const manifests = resolver.layout.workspace.above(folder);
  const isShipped = ({ name }: Dependency): boolean =>
    manifests.some(({ fields }) => Object.hasOwn(tableAt(fields, 'dependencies'), name));
  packages.markUsed(found.filter((dependency) => !isShipped(dependency)));
  packages.setLibraries(found, false);
}

function linkConfigs(context: PackageContext): void {
  const { packages, resolver, settings } = context;
  const { tree, workspace } = resolver.layout;
  const projects = new Set(['', ...workspace.projects().map(({ folder }) => folder)]);
  const runnerConfigs = new Set(context.projects.all.flatMap(({ runner }) => runner.configs));
  for (const path of tree.paths) {
    const [name, folder] = [nameOf(path), folderOf(path)];
    const isConfig =
      COMPILER_CONFIG.test(name) || (projects.has(folder) && (isToolConfig(path) || DATA_CONFIG.test(name)));
    if (!isConfig || isInstalled(path) || LISTING_CONFIG.test(name) || !tree.isFile(path)) continue;
    const tool = name.replace(/^\.|(rc|[.-]conf(ig)?)(\..*)?$/g, '');
    const found = packages.configured(folder, [tool, ...wordsIn(tree.text(path))]);
    markTools(context, folder, found);
    if (isScript(path)) packages.guess(path, found, { kind: 'names' });
    // A tool that is not known may take part in any test.
    if (!UNRELATED_CONFIG.test(`${name}.`) && !runnerConfigs.has(path))
      packages.link(settings.get(folder), found, { kind: 'names' });
  }
}

function linkTsConfigs({ packages, resolver }: PackageContext, folder: string, settings: string | undefined): void {
  const { tree, tsconfigs } = resolver.layout;
  for (const path of tsconfigs.at(folder).flatMap(({ files }) => files)) {
    const data = tableAt(tree.isFile(path) ? readJson(tree, path) : undefined);
    const options = tableAt(data, 'compilerOptions');
    const types = stringsAt(options, 'types').flatMap((name) => [name, typesPackageOf(name)]);
    const loaded = stringsAt([data['extends'], data['ts-node'], options['plugins']]);
    packages.link(settings, packages.mentioned(folderOf(path), loaded), { kind: 'extends' });
    packages.guess(settings, packages.mentioned(folder, types), { kind: 'takes types from', phase: 'static' });
  }
}

function linkManifest(
  context: PackageContext,
  { folder, fields = {}, scripts }: Manifest,
  settings: string | undefined,
): void {
  const { packages } = context;
  const wordsOf = (keys: readonly string[]): string[] =>
    wordsIn(JSON.stringify(keys.map((key) => (fields[key] === undefined ? [] : [key, fields[key]]))));
  packages.link(settings, packages.configured(folder, wordsOf(COMPILER_FIELDS)), { kind: 'names' });
  const others = Object.keys(fields).filter((key) => !LISTING_FIELDS.test(key) && !RESOLUTION_FIELDS.includes(key));
  markTools(
    context,
    folder,
    packages.started(folder, [...wordsOf(others), ...wordsIn(Object.values(scripts).join(' '))]),
  );

  packages.link(settings, packages.matching(folder, HELPERS), { kind: 'is built with' });
  const types = packages.declared(folder, isTypesPackage);
  const globals = types.filter((dependency) => GLOBAL_TYPES.test(dependency.name) || !packages.isLibrary(dependency));
  packages.link(settings, globals, { kind: 'takes types from' });
}

/** Git hooks and workflows start tools that no check may need. */
function markAutomation(context: PackageContext): void {
  const { tree } = context.resolver.layout;
  const files = ['.husky', '.github/workflows'].flatMap((folder) => tree.filesIn(folder));
  const words = files.filter((path) => tree.isFile(path)).flatMap((path) => wordsIn(tree.text(path)));
  markTools(context, '', context.packages.started('', words).filter(context.packages.hasCommands));
}

export function linkToolUsers(context: PackageContext): void {
  const { tree, workspace } = context.resolver.layout;
  for (const manifest of workspace.projects()) linkManifest(context, manifest, context.settings.get(manifest.folder));
  for (const folder of new Set(tree.paths.filter((path) => path.endsWith('.json')).map(folderOf)))
    linkTsConfigs(context, folder, context.settings.get(folder));
  linkConfigs(context);
  markAutomation(context);
}

/** Tools that run ahead of the checks: in a build, at install time, or in the workflow's job. */
export async function linkSetupUsers({ packages, resolver, settings, builds }: PackageContext): Promise<void> {
  const { tree, workspace } = resolver.layout;
  const link = (from: string | undefined, manifest: Manifest, names: readonly string[]): void => {
    const commands = names.flatMap((name) => expandScript(name, manifest));
    packages.linkCommands(from, manifest.folder, commandsBehind(tree, workspace, commands, manifest.folder));
  };
  for (const { from, manifest, names } of builds) link(from, manifest, names);
  const lines = await setupLines(tree);
  for (const manifest of workspace.projects()) {
    const from = settings.get(manifest.folder);
    link(from, manifest, INSTALL_SCRIPTS);
    // A step's folder may be computed, so each project is tried.
    const steps = workspace.roots.has(manifest) ? [] : lines.flatMap((line) => expandLine(line, manifest));
    const words = commandsBehind(tree, workspace, steps, manifest.folder).flatMap((command) =>
      command.words.flatMap(wordsIn),
    );
    packages.guess(from, packages.started(manifest.folder, words), { kind: 'is set up by' });
  }
}
