// Patterns in which `*` also matches a slash, as in Python's `fnmatch`. A glob cannot say that.
import { escapeRegExp } from '../text.js';

/** A range that runs backwards matches nothing. */
function classOf(written: string): string {
  const members = written
    .replace(/^\[!?|\]$/g, '')
    .replace(/(\w)-(\w)/g, (range, low: string, high: string) => (low > high ? '' : range));
  return `[${written.startsWith('[!') ? '^' : ''}${members}]`;
}

function sourceOf(fixed: string): string {
  return fixed.replace(/\[!?(?:\w-\w|[\w.]){1,200}\]|./gs, (part) => {
    return part === '?' ? '.' : part.length > 1 ? classOf(part) : escapeRegExp(part);
  });
}

export function wildcard(pattern: string): RegExp {
  const [first = '', ...rest] = pattern.split(/\*+/).map(sourceOf);
  const last = rest.pop();
  // A lookahead is not tried again, so each middle part keeps its first place, and many stars cost no more than one.
  const middle = rest.map((part, at) => `(?=(.*?${part}))(?:\\${at + 1})`).join('');
  return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
}
