import type { Config } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import { filesMatching } from '../files/matching.js';

export function unusedRisks({ components = {}, policy }: Config): string[] {
  const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
  return (policy?.rules ?? []).flatMap(({ id, when }) =>
    (when.risk ?? [])
      .filter((risk) => !risks.has(risk))
      .map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`),
  );
}

/** Entries that match nothing. Each may be a slip that keeps a check from ever running, or a rule from applying. */
export function unusedConfigEntries(config: Config, tree: Tree): string[] {
  const { checks = {}, components = {} } = config;
  const lists = [
    ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
      { key: `checks.${name}.files`, globs: files },
      { key: `checks.${name}.inputs`, globs: inputs },
    ]),
    ...Object.entries(components).map(([name, { paths }]) => ({ key: `components.${name}.paths`, globs: paths })),
  ];
  return [
    ...lists
      .filter(({ globs }) => globs && filesMatching(tree, globs).length === 0)
      .map(({ key }) => `In the config, ${key} matches no file.`),
    ...unusedRisks(config),
  ];
}
