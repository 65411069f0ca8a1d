import { ANY, isExact, rooted } from '../../../../util/path-text.js';
import { searchPath, type Alias } from '../resolve/aliases.js';
import { textsOf, type Values } from '../syntax/values.js';
import { compilePatterns } from './patterns.js';
import type { Project } from './runner.js';
import { itemsOf, listed, placeText, setting } from './settings.js';

/** Reads `moduleNameMapper`, `modulePaths` and `moduleDirectories`. */
export function jestAliases(config: Values, root: string): Pick<Project, 'aliases' | 'strayTargets'> {
  const expand = (text: string): string => text.replace('<rootDir>', rooted(root));
  const mappers = setting(config, 'moduleNameMapper');
  const rules = mappers.flatMap((value) => (value.kind === 'record' ? [...value.fields] : []));
  const targets = rules.flatMap(([source, field]) =>
    compilePatterns([source], root).flatMap((pattern) =>
      textsOf(itemsOf(field())).map((target) => ({ pattern, target: expand(target) })),
    ),
  );
  const mapped = targets
    .filter(({ target }) => isExact(target))
    .map(({ pattern, target }): Alias => ({
      root,
      target: /\$\d/.test(target) ? undefined : target,
      apply(specifier) {
        const match = pattern.exec(specifier);
        return match ? target.replace(/\$(\d+)/g, (_, group: string) => match[Number(group)] ?? '') : undefined;
      },
    }));
  const searched = ['modulePaths', 'moduleDirectories']
    .flatMap((key) => listed(setting(config, key)).texts)
    .flatMap((text) => (text.endsWith('node_modules') ? [] : (placeText(text, root) ?? [])))
    .map((folder) => searchPath(root, folder));
  const strays = [
    ...targets.map(({ target }) => target).filter((target) => !isExact(target)),
    ...mappers.flatMap((value) => (value.kind === 'record' ? textsOf(value.strays()) : [])),
  ];
  return { aliases: [...mapped, ...searched], strayTargets: strays.filter((text) => text !== ANY).map(expand) };
}
