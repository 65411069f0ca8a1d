// What installed packages add to jest's lists of projects and tests.
import { unique } from '../../../../util/collections.js';
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { escapeGlob, matcher } from '../../../../util/glob/index.js';
import { rooted } from '../../../../util/path-text.js';
import { folderOf, isWithin, joinPath } from '../../../../util/paths.js';
import { isFixture } from '../../../files/test-side.js';
import { isInstalled, isScript } from '../files.js';
import { readJson } from '../json.js';
import { fromData, type Value, type Values } from '../syntax/values.js';
import type { ReadContext } from './runner.js';
import { itemsOf, listed, setting } from './settings.js';

const isNxList = (value: Value): boolean =>
  value.kind === 'outside' && /^@(nx|nrwl)\/jest:getJestProjects(Async)?$/.test(value.name);

/** Nx lists the config beside each of its projects, and those that their targets name. */
export async function withNxProjects({ tree }: ReadContext, list: Values, root: string): Promise<Values> {
  const items = itemsOf(list);
  if (!items.some(isNxList)) return list;
  const described = ['project.json', 'package.json']
    .flatMap((name) => tree.named(name))
    .filter((path) => isWithin(root, path) && tree.isFile(path) && !isFixture(path) && !isInstalled(path));
  await tree.load(described);
  const configs = described.flatMap((path) => {
    const data = tableAt(readJson(tree, path));
    const targets = Object.values({ ...tableAt(data, 'targets'), ...tableAt(data, 'nx', 'targets') });
    const named = targets
      .flatMap((target) => stringsAt(target, 'options', 'jestConfig'))
      .flatMap(
        (text) =>
          joinPath(text.includes('{projectRoot}') ? folderOf(path) : root, text.replace(/^\{\w+\}\//, '')) ?? [],
      );
    const beside = folderOf(path) === root ? [] : tree.filesIn(folderOf(path));
    return [...named, ...beside.filter((file) => /\/jest\.config\.[cm]?[jt]s$/.test(file))];
  });
  const globs = unique(configs).map((path) => rooted(escapeGlob(path)));
  return [...items.filter((item) => !isNxList(item)), ...fromData(globs)];
}

/** Presets and wrappers that are known to keep within jest's own `testMatch`. */
const KNOWN = /^(ts-jest|jest-preset-angular|jest-expo|@?react-native|next\/jest|@(nx|nrwl)\/|jest(-config)?:)/;

export function hasUnknownPreset(context: ReadContext, config: Values): boolean {
  const presets = [
    ...listed(setting(config, 'preset')).texts.filter(
      (name) => !/^[.<\uE001]/.test(name) && !context.isOwnPackage(name),
    ),
    ...config
      .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
      .flatMap((value) => (value.kind === 'outside' ? value.name : [])),
  ];
  return !presets.every((name) => KNOWN.test(name));
}

/** An installed preset may set `testMatch`. That shows in a file of a test folder which has tests and is not listed. */
export async function presetMayListTests(
  context: ReadContext,
  config: Values,
  root: string,
  files: string[],
): Promise<boolean> {
  const { tree } = context;
  const own = ['testMatch', 'testRegex'].map((key) => listed(setting(config, key)));
  if (!hasUnknownPreset(context, config) || own.some(({ texts, patterns }) => texts.length + patterns.length > 0))
    return false;
  const isListed = matcher(files);
  const others = tree
    .filesUnder(root)
    .filter(
      (path) => /(^|\/)(tests?|specs?)\/|[._-](test|spec)s?\.\w+$/.test(path) && isScript(path) && tree.isFile(path),
    )
    .filter((path) => !isListed(path) && !isFixture(path) && !isInstalled(path));
  await tree.load(others);
  return others.some((path) => /^(describe|test|it)[.(]/m.test(tree.text(path)));
}
