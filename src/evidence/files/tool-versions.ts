// The versions that a repository pins for asdf or mise.
import { stringsAt } from '../../util/formats/tables.js';
import { parseToml } from '../../util/formats/toml.js';
import { foldersUpFrom, inFolder } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { textBehind } from './linked-files.js';

/** The nearest of the files, at or above a folder. */
export function nearestFile(tree: Tree, folder: string, ...names: string[]): string | undefined {
  return foldersUpFrom(folder)
    .flatMap((above) => names.map((name) => inFolder(above, name)))
    .find((path) => tree.has(path));
}

/** The number in a tool's pin, as in `temurin-17.0.9+9`. `names` are the tool's. Undefined for `latest` and the like. */
export function pinnedVersion(tree: Tree, folder: string, ...names: string[]): string | undefined {
  const pinsIn = (above: string): string[] => [
    ...['mise.toml', '.mise.toml'].flatMap((file) => {
      const { value } = parseToml(textBehind(tree, inFolder(above, file)));
      return names.flatMap((name) => stringsAt(value, 'tools', name));
    }),
    ...textBehind(tree, inFolder(above, '.tool-versions'))
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .flatMap(([name = '', pin]) => (names.includes(name) ? (pin ?? []) : [])),
  ];
  const [pin = ''] = foldersUpFrom(folder).flatMap(pinsIn);
  return /^(?:[a-z]+-|v)?(\d+(?:\.\d+){0,2})/.exec(pin)?.[1];
}
