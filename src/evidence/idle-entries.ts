import type { Config } from '../config/config.js';
import type { Tree } from '../git/tree.js';
import { filesMatching } from './catalog.js';

/** Entries that match nothing. Each may be a slip that keeps a check from ever running, or a rule from applying. */
export function idleEntries({ checks = {}, components = {}, policy }: Config, tree: Tree): string[] {
  const lists = [
    ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
      { key: `checks.${name}.files`, globs: files },
      { key: `checks.${name}.inputs`, globs: inputs },
    ]),
    ...Object.entries(components).map(([name, { paths }]) => ({ key: `components.${name}.paths`, globs: paths })),
  ];
  const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
  return [
    ...lists
      .filter(({ globs }) => globs && filesMatching(tree, globs).length === 0)
      .map(({ key }) => `In the config, ${key} matches no file.`),
    ...(policy?.rules ?? []).flatMap(({ id, when }) =>
      (when.risk ?? [])
        .filter((risk) => !risks.has(risk))
        .map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`),
    ),
  ];
}
