// The patterns by which a workflow's events are limited to some branches or paths.
import { escapeGlob } from '../../util/glob/index.js';
import { compileGlob } from '../../util/glob/pattern.js';
import { text, type Fields } from './read.js';

/** In GitHub's filter patterns, `?` and `+` repeat what they follow, and `**` matches slashes anywhere. */
function globOf(pattern: string): string {
  return pattern.replace(/\*+|(\[[\w-]+\]|\\?[^*])([?+]?)/gs, (stars, atom?: string, repeat?: string) => {
    if (atom === undefined) return stars === '*' ? '*' : '{*,*/**/*}';
    const glob = atom.length > 1 ? atom : escapeGlob(atom);
    return repeat ? `${repeat}(${glob})` : glob;
  });
}

/** By GitHub's filter patterns, in which the last match decides. */
export function isListed(patterns: unknown, name: string): boolean {
  const last = [patterns]
    .flat()
    .map(text)
    .findLast((pattern) => {
      try {
        return compileGlob(globOf(pattern.replace(/^!/, '')))(name);
      } catch {
        // A pattern that is broken or too complex is taken to match nothing.
        return false;
      }
    });
  return last !== undefined && !last.startsWith('!');
}

export function startsOn(push: Fields | undefined, branch: string | undefined): boolean {
  if (!push) return false;
  const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = push;
  if (branches !== undefined) return branch === undefined || isListed(branches, branch);
  if (ignored !== undefined) return branch === undefined || !isListed(ignored, branch);
  return tags === undefined && ignoredTags === undefined;
}
