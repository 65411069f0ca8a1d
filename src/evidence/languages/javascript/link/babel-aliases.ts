// The `alias` and `root` options of babel-plugin-module-resolver.
import { folderOf, nameOf } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import { isAnchored, isRelative, rooted } from '../../../../util/path-text.js';
import { searchPath, type Alias } from '../resolve/aliases.js';
import { Resolver, type Layout } from '../resolve/resolver.js';
import { configValues } from '../runners/reader.js';
import { called, itemsOf, listed, placeText, setting, textsByKeys } from '../runners/settings.js';
import { regExpOf, type Values } from '../syntax/values.js';

export interface BabelAliases {
  aliases: Alias[];
  /** For each config, the folders that it names only as their targets. */
  places: Map<string, Set<string>>;
}

/** Stands before a group's number. */
const GROUP = '\uE0FF';
const CONFIG = /^(\.babelrc|babel\.config)(\.|$)/;
const PLUGIN = /(^\W?|babel-plugin-)module-resolver$/;

/** The plugin's options, wherever a config lists it: at the top, for an environment, or in an override. */
function optionsIn(config: Values): Values {
  const environments = setting(config, 'env').flatMap((env) =>
    env.kind === 'record' ? [...env.fields.values()].flatMap((field) => field()) : [],
  );
  const plugins = setting([...config, ...environments, ...itemsOf(setting(config, 'overrides'))], 'plugins');
  return plugins
    .flatMap((list) => (list.kind === 'list' ? list.items.flat() : []))
    .flatMap((entry) => {
      const [name = [], options = []] = entry.kind === 'list' ? entry.items : [];
      return listed(name).texts.some((text) => PLUGIN.test(text)) ? options : [];
    });
}

/** A key that begins with `^` or ends with `$` is a regular expression, whose groups the target takes as `\1`. */
function aliasOf(root: string, key: string, written: string): Alias[] {
  const isPattern = key.startsWith('^') || key.endsWith('$');
  // In a path, a backslash would be taken for a slash.
  const text = isPattern ? written.replace(/\\(?=\d)/g, GROUP) : written;
  const place = isRelative(text) || isAnchored(text) ? placeText(text, root) : undefined;
  const target = (place === undefined ? text : rooted(place)) + (isPattern ? '' : `${GROUP}1`);
  const [compiled] = regExpOf(isPattern ? key : `^${escapeRegExp(key)}(/.*|)$`, '');
  if (compiled?.kind !== 'regexp') return [];
  const apply = (specifier: string): string | undefined => {
    const match = isRelative(specifier) ? null : compiled.pattern.exec(specifier);
    return match ? target.replace(/\uE0FF(\d+)/g, (_, group: string) => match[Number(group)] ?? '') : undefined;
  };
  return [{ root, apply }];
}

function aliasesIn(options: Values, root: string): Alias[] {
  const searched = listed(setting(options, 'root')).texts.flatMap((text) => placeText(text, root) ?? []);
  const pairs = itemsOf(setting(options, 'alias')).flatMap((map) => (map.kind === 'record' ? [...map.fields] : []));
  return [
    ...searched.map((folder) => searchPath(root, folder)),
    ...pairs.flatMap(([key, field]) => listed(field()).texts.flatMap((target) => aliasOf(root, key, target))),
  ];
}

/** Paths are taken to start in the config's folder. What cannot be read leaves its imports unresolved. */
export async function babelAliases(layout: Layout): Promise<BabelAliases> {
  const { tree, workspace } = layout;
  const folders = workspace.declares('babel-plugin-module-resolver') ? workspace.projects() : [];
  const configs = folders
    .flatMap(({ folder }) => tree.filesIn(folder))
    .filter((path) => CONFIG.test(nameOf(path)) || nameOf(path) === 'package.json');
  const found: BabelAliases = { aliases: [], places: new Map() };
  for (const path of configs) {
    const values = called(await configValues(new Resolver(layout), path));
    const config = nameOf(path) === 'package.json' ? setting(values, 'babel') : values;
    const [options, root] = [optionsIn(config), folderOf(path)];
    found.aliases.push(...aliasesIn(options, root));
    const places = textsByKeys(options, ['alias', 'root']).under.flatMap((text) => placeText(text, root) ?? []);
    found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
  }
  return found;
}
