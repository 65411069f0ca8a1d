import { memoizedByKey } from '../../../../util/collections.js';
import { inFolder, isWithin } from '../../../../util/paths.js';
import { isRelative, rooted } from '../../../../util/path-text.js';

/** A runner's rule for rewriting specifiers. */
export interface Alias {
  /** The folder of the runner's project. */
  root: string;
  /** The rewritten specifier or path text, when the rule matches. */
  apply(specifier: string): string | undefined;
  /** The rule offers a place to look, like a search path, and says nothing when no file is there. */
  optional?: boolean;
  /** Its one target, where that does not depend on the specifier. */
  target?: string;
}

/** A folder in which bare specifiers are looked for, as with NODE_PATH. */
export function searchPath(root: string, folder: string): Alias {
  return {
    root,
    optional: true,
    apply: (specifier) => (isRelative(specifier) ? undefined : rooted(inFolder(folder, specifier))),
  };
}

export interface Rewrite {
  alias: Alias;
  text: string;
}

const allRewrites = memoizedByKey((aliases: readonly Alias[], specifier: string) =>
  aliases.flatMap((alias): Rewrite[] => {
    const text = alias.apply(specifier);
    return text === undefined ? [] : [{ alias, text }];
  }),
);

/**
 * A runner applies its aliases to every file that it loads, those of other packages too. Those files are taken
 * to mean their own package's alias where they have one, so that each app's `@/` stays its own.
 */
export function rewrites(
  aliases: readonly Alias[],
  folder: string,
  specifier: string,
  hasOwnMapping: boolean,
): Rewrite[] {
  const all = allRewrites(aliases, specifier);
  const own = all.filter(({ alias }) => isWithin(alias.root, folder));
  const isPrivateName = /^(@\/|~|#|\$|src\/|@$)/.test(specifier);
  return isPrivateName && (hasOwnMapping || own.length > 0)
    ? own
    : all.filter((found) => own.includes(found) || !found.alias.optional);
}
