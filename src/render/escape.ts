// Names of files, tests and branches come from whoever opened the change. They stay text wherever they are shown.
import { clip } from '../util/words.js';

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** One line, with no control character that a terminal would interpret. */
export function plainText(text: string): string {
  return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For a workflow's log, where `::` at the start of a line and `##[` anywhere begin commands. */
export function logText(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}

/** For a workflow's `branches` and `workflows`, which GitHub reads as patterns. */
export function literalFilter(name: string): string {
  return name.replace(/[\\*?+[\]!]/g, '\\$&');
}

/** A Markdown code span, in which GitHub makes no mention, link or HTML. */
export function code(text: string): string {
  const content = clip(plainText(text), 240).replaceAll('<', '‹');
  const fence = '`'.repeat(Math.max(0, ...(content.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 || content.trim() !== content || content === ''
    ? `${fence} ${content} ${fence}`
    : fence + content + fence;
}

/**
 * A sentence that may quote names, as Markdown. Each word that is more than letters goes in a code span, since
 * a backslash does not stop GitHub from making mentions and links.
 */
export function sentence(text: string): string {
  const isPlain = (word: string): boolean =>
    /^\(?(\p{L}+([-']\p{L}+)*|\d{1,6}|\d{1,3}(\.\d)?%|→)\)?[.,:;]?$/u.test(word) && !/^\(?[a-f]{7,}\b/i.test(word);
  const words = clip(plainText(text), 600).match(/`[^`]+`\S*|\S+/g) ?? [];
  return words
    .map((word) => {
      const [, core = '', punctuation = ''] = /^(.+?)([.,:;]?)$/.exec(word) ?? [];
      return isPlain(word) ? word : code(core.replace(/^`([^`]+)`$/, '$1')) + punctuation;
    })
    .join(' ');
}

/** A link from the ledger is data, and is shown only in the form that Alibi gives its own. */
export function isRunLink(ref = ''): boolean {
  return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref);
}
