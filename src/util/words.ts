import { distance } from 'fastest-levenshtein';

/** Of a stored line that tells what happened. */
export const LONGEST_DIAGNOSTIC = 240;

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b, c and 4 more". */
export function listOf(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

/** Rounded up, so that no bound looks better than it is. */
export function percent(share: number): string {
  return `${Math.ceil(share * 1000 - 1e-6) / 10}%`;
}

export function placeOf(path: string, line?: number): string {
  return line === undefined ? path : `${path}:${line}`;
}

/** The known word that `word` is most likely a slip for. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const ranked = known
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  const best = ranked[0];
  return best && best.edits <= Math.max(2, Math.floor(word.length / 3)) && best.edits < word.length
    ? best.candidate
    : undefined;
}

/** A sentence that offers the nearest known word, or else lists them. */
export function suggest(word: string, known: readonly string[]): string {
  const nearest = closest(word, known);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return known.length === 0
    ? 'None is defined.'
    : `Use one of: ${known.length > 20 ? listOf(known, 20) : known.join(', ')}.`;
}
