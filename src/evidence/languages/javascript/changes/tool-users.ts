// How configs, scripts and compilers use installed packages.
import { folderOf, nameOf } from '../../../../util/paths.js';
import { isInstalled, isScript, isToolConfig } from '../files.js';
import { fieldsOf, readJson, stringsIn } from '../json.js';
import { COMPILER_CONFIG, UNRELATED_CONFIG } from '../link/settings.js';
import type { Manifest } from '../resolve/workspace.js';
import type { ChangeContext } from './context.js';
import { isTypesPackage, type Move } from './lockfile-change.js';
import { STEERING } from './manifest-edit.js';
import { hasCommands, typesPackageOf, wordsIn } from './names.js';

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
function traceTools({ moves, libraries, resolver }: ChangeContext, folder: string, found: readonly Move[]): void {
  const manifests = resolver.layout.workspace.above(folder);
  const isShipped = ({ name }: Move): boolean =>
    manifests.some(({ fields }) => Object.hasOwn(fieldsOf(fields?.['dependencies']), name));
  moves.trace(found.filter((move) => !isShipped(move)));
  for (const move of found) libraries.delete(move);
}

function linkConfigs(context: ChangeContext): void {
  const { moves, resolver, settingsAt } = context;
  const { tree, workspace } = resolver.layout;
  const projects = new Set(['', ...workspace.projects().map(({ folder }) => folder)]);
  const runnerConfigs = new Set(context.projects.all.flatMap(({ runner }) => runner.configs));
  for (const path of context.comparison.head.paths) {
    const [name, folder] = [nameOf(path), folderOf(path)];
    const isConfig =
      COMPILER_CONFIG.test(name) || (projects.has(folder) && (isToolConfig(path) || DATA_CONFIG.test(name)));
    if (!isConfig || isInstalled(path) || LISTING_CONFIG.test(name) || !tree.isFile(path)) continue;
    const tool = name.replace(/^\.|(rc|[.-]conf(ig)?)(\..*)?$/g, '');
    const found = moves.configured(folder, [tool, ...wordsIn(tree.text(path))]);
    traceTools(context, folder, found);
    if (isScript(path)) moves.guess(path, found, { kind: 'names' });
    // A tool that is not known may take part in any test.
    const settings = UNRELATED_CONFIG.test(`${name}.`) || runnerConfigs.has(path) ? undefined : settingsAt(folder);
    if (settings !== undefined) moves.link(settings, found, { kind: 'names' });
  }
}

function linkTsConfigs({ moves, resolver }: ChangeContext, folder: string, settings: string): void {
  const { tree, tsconfigs } = resolver.layout;
  for (const path of tsconfigs.at(folder).flatMap(({ files }) => files)) {
    const data = fieldsOf(tree.isFile(path) ? readJson(tree, path) : undefined);
    const options = fieldsOf(data['compilerOptions']);
    const types = stringsIn(options['types']).flatMap((name) => [name, typesPackageOf(name)]);
    const loaded = stringsIn([data['extends'], data['ts-node'], options['plugins']]);
    moves.link(settings, moves.mentioned(folderOf(path), loaded), { kind: 'extends' });
    moves.guess(settings, moves.mentioned(folder, types), { kind: 'takes types from', phase: 'static' });
  }
}

function linkManifest(context: ChangeContext, { folder, fields = {}, scripts }: Manifest, settings: string): void {
  const { moves, libraries } = context;
  const wordsOf = (keys: readonly string[]): string[] =>
    wordsIn(JSON.stringify(keys.map((key) => (fields[key] === undefined ? [] : [key, fields[key]]))));
  moves.link(settings, moves.configured(folder, wordsOf(COMPILER_FIELDS)), { kind: 'names' });
  const others = Object.keys(fields).filter((key) => !LISTING_FIELDS.test(key) && !STEERING.includes(key));
  traceTools(
    context,
    folder,
    moves.started(folder, [...wordsOf(others), ...wordsIn(Object.values(scripts).join(' '))]),
  );

  moves.link(settings, moves.matching(folder, HELPERS), { kind: 'is compiled with' });
  const types = moves.declared(folder).filter(({ name }) => isTypesPackage(name));
  const globals = types.filter((move) => GLOBAL_TYPES.test(move.name) || !libraries.has(move));
  moves.link(settings, globals, { kind: 'takes types from' });
}

/** Git hooks and workflows start tools that no check may need. */
function traceAutomation(context: ChangeContext): void {
  const { head } = context.comparison;
  const files = ['.husky', '.github/workflows'].flatMap((folder) => head.filesIn(folder));
  const words = files.filter((path) => head.isFile(path)).flatMap((path) => wordsIn(head.text(path)));
  traceTools(context, '', context.moves.started('', words).filter(hasCommands));
}

export function linkToolUsers(context: ChangeContext): void {
  const { tree, workspace, tsconfigs } = context.resolver.layout;
  for (const manifest of workspace.projects()) {
    const settings = context.settingsAt(manifest.folder);
    if (settings !== undefined) linkManifest(context, manifest, settings);
  }
  for (const folder of new Set(tree.paths.filter((path) => path.endsWith('.json')).map(folderOf))) {
    const settings = tsconfigs.at(folder).length > 0 ? context.settingsAt(folder) : undefined;
    if (settings !== undefined) linkTsConfigs(context, folder, settings);
  }
  linkConfigs(context);
  traceAutomation(context);
}
