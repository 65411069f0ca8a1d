import { ANY, isExact } from '../../../../util/path-text.js';
import type { Alias } from '../resolve/aliases.js';
import { member } from '../syntax/members.js';
import { searchOf, textsOf, type Values } from '../syntax/values.js';
import type { Project } from './runner.js';
import { itemsOf, textsByKeys } from './settings.js';

function aliasOf(root: string, find: string | RegExp, replacement: string): Alias {
  const apply =
    typeof find === 'string'
      ? (specifier: string) =>
          specifier === find || specifier.startsWith(find.endsWith('/') ? find : `${find}/`)
            ? replacement + specifier.slice(find.length)
            : undefined
      : (specifier: string) => (specifier.search(find) < 0 ? undefined : specifier.replace(find, replacement));
  return { root, apply, target: /\$\d/.test(replacement) ? undefined : replacement };
}

/** Reads `alias`, as an object or as a list of `{ find, replacement }`. */
export function viteAliases(values: Values, root: string): Pick<Project, 'aliases' | 'strayTargets'> {
  const aliases: Alias[] = [];
  const strayTargets: string[] = [];
  const add = (find: string | RegExp | undefined, replacements: Values): void => {
    for (const replacement of textsOf(replacements)) {
      if (find !== undefined && isExact(replacement)) aliases.push(aliasOf(root, find, replacement));
      else if (replacement !== ANY) strayTargets.push(replacement);
    }
  };

  for (const item of itemsOf(values)) {
    if (item.kind === 'outside') strayTargets.push(...textsByKeys([item], []).others);
    if (item.kind !== 'record') continue;
    if (item.fields.has('find'))
      for (const find of member([item], 'find')) add(searchOf(find), member([item], 'replacement'));
    else for (const [key, field] of item.fields) add(key, field());
    add(undefined, item.strays());
  }
  return { aliases, strayTargets };
}
