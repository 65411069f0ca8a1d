// The files and folders that a runner's settings hand to its plugins and pools, and those that such files name in turn.
import { unique } from '../../../../util/collections.js';
import { globError, globIn } from '../../../../util/glob/index.js';
import { ANY, MODULE } from '../../../../util/path-text.js';
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { filesMatching } from '../../../files/matching.js';
import { isTestFile } from '../../../files/test-side.js';
import { isInstalled, isScanned } from '../files.js';
import { readJson, readYaml } from '../json.js';
import { isTsConfig } from '../resolve/tsconfig.js';
import { fromData, type Values } from '../syntax/values.js';
import type { Invocation, Named, Project } from './runner.js';
import { keyedTexts, placeText, type KeyedText } from './settings.js';

/** Keys under which a folder or a glob says where to write, or which files a setting is for. */
const NOT_READ =
  /exclude|ignore|cache|coverage|^out|(globs|patterns|external)$|^(root|cwd|base|deps|dts|projects|watch.*)$/i;
const FOLDER_KEY = /dirs?$|director|folder|paths?$/i;
const SETTINGS_FILE = /\.(jsonc?|toml|ya?ml)$|(^|\/)\.\w+rc$/;

async function settingsIn(tree: Tree, path: string): Promise<Values> {
  await tree.load([path]);
  if (/\.ya?ml$/.test(path)) return fromData(await readYaml(tree, path));
  if (!path.endsWith('.toml')) return fromData(readJson(tree, path));
  const { parseToml } = await import('../../../../util/formats/toml.js');
  return fromData(parseToml(tree.text(path)).value);
}

/** What a folder or a glob holds. A folder at or above the project says where it is, and names nothing. */
function filesAt(tree: Tree, place: string, { text, keys }: KeyedText, root: string): string[] {
  const isPath = /^[^/].*\/|^[.\uE001\uE002]|\*/.test(text) || FOLDER_KEY.test(keys.at(-1) ?? '');
  if (!isPath || isWithin(place, root) || keys.some((key) => NOT_READ.test(key))) return [];
  const glob = tree.isFolder(place) ? globIn(place, '**') : place.replaceAll(ANY, '*');
  if (!/[*{]/.test(glob) || glob.startsWith('**') || globError(glob) !== undefined) return [];
  // A plugin's `include` chooses among the modules that are imported anyway, or else brings in data.
  const isFilter = keys.some((key) => /include$/i.test(key));
  return filesMatching(tree, [glob]).filter(
    (path) => !isTestFile(path) && !isInstalled(path) && !(isFilter && isScanned(path)),
  );
}

export async function namedBy(tree: Tree, { tool, folder }: Invocation, { settings, root }: Project): Promise<Named> {
  const [places, files] = [new Set<string>(), new Set<string>()];
  // The runner's own keys mean something else to a plugin.
  const isHarmless = ({ keys }: KeyedText): boolean =>
    keys
      .slice(0, keys.includes('plugins') ? keys.indexOf('plugins') : undefined)
      .some((key) => tool.harmlessKeys.includes(key));
  const add = (found: KeyedText, base: string): void => {
    const place = found.text.startsWith(MODULE) ? undefined : placeText(found.text, base, folder);
    if (place === undefined || found.text.includes('\n') || found.text.startsWith('!')) return;
    const mayBeModule = /^[^/].*\/|\.\w+$/.test(found.text) && !found.keys.some((key) => NOT_READ.test(key));
    if (tree.has(place) || (mayBeModule && !/[*{\uE000]/.test(place) && !tree.isFolder(place))) places.add(place);
    else for (const path of filesAt(tree, place, found, root)) files.add(path);
  };
  for (const found of keyedTexts(settings)) if (!isHarmless(found)) add(found, root);
  for (const path of places) {
    if (!SETTINGS_FILE.test(path) || !tree.isFile(path) || isTsConfig(path) || nameOf(path) === 'package.json')
      continue;
    for (const found of keyedTexts(await settingsIn(tree, path)))
      for (const base of unique([folderOf(path), root])) add(found, base);
  }
  return { places: [...places], files: [...files] };
}
