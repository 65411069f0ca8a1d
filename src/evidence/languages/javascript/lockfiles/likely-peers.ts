// Yarn classic and npm's first format do not record peer dependencies, so names have to tell.
import type { Lockfile } from './lockfile.js';

/** Packages that others take as a peer whatever their own names. */
const COMMON_HOSTS =
  /^(react(-dom|-native|-hook-form)?|preact|vue|svelte|solid-js|@angular\/(core|common)|rxjs|graphql|typescript|tslib|three|zod|immer|prop-types|reflect-metadata|@emotion\/(react|styled))$/;
const VAGUE_WORDS = new Set(['', 'js', 'core', 'common', 'base', 'node', 'api', 'dom']);

function wordsOf(name: string): string[] {
  const words = name.replace(/-loader$/, '-webpack-loader').split(/[@/._-]/);
  return words.filter((word) => !VAGUE_WORDS.has(word)).map((word) => word.replace(/js$/, ''));
}

/** A plugin's name holds that of its host, as `chai-as-promised` and `@babel/preset-env` do. */
export function addLikelyPeers(lockfile: Lockfile): Lockfile {
  // A peer is the importer's to provide, and its direct dependencies lead to all the others.
  const keys = new Set(
    [...lockfile.importers.values()].flatMap((each) => [...each.values()].flatMap((one) => one.keys)),
  );
  const direct = [...keys].flatMap((key) => {
    const found = lockfile.packages.get(key);
    if (!found || found.name.startsWith('@types/')) return [];
    return [{ key, found, words: wordsOf(found.name), isCommon: COMMON_HOSTS.test(found.name) }];
  });
  for (const { found, words, isCommon } of direct) {
    const peers = direct.filter((host) => {
      const isNamed = host.words.length > 0 && host.words.every((word) => words.includes(word));
      return host.found.name !== found.name && (isNamed || (host.isCommon && !isCommon));
    });
    found.needs = [...new Set([...found.needs, ...peers.map(({ key }) => key)])];
  }
  return lockfile;
}
