// Long lists come a page at a time.
import { z } from 'zod';
import { sha256 } from '../util/canonical.js';
import { UserError } from '../util/errors.js';
import { guarded } from './answer.js';

export const MAX_PAGE_ENTRIES = 200;
/** Clients cut or refuse answers of some tens of thousands of tokens. */
export const MAX_PAGE_CHARACTERS = 20_000;
const USUAL_ENTRIES = 50;
const SHORT_LIST = 10;

export const PAGE_ARGUMENTS = {
  limit: z.int().min(1).max(MAX_PAGE_ENTRIES).optional().describe(`Entries on a page. Default: ${USUAL_ENTRIES}.`),
  cursor: z
    .string()
    .regex(/^[0-9a-f]{8}\.\d{1,9}$/, 'must be the `nextCursor` of an earlier answer')
    .optional()
    .describe('The `nextCursor` of the page before. Keep the other arguments as they were.'),
};

export const nextCursor = z.string().optional().describe('Present when there is another page.');

interface PageRequest {
  limit?: number | undefined;
  cursor?: string | undefined;
}

/** `identity` differs whenever earlier entries may have moved, so that pages of two lists are never mixed. */
export function pageOf<Item, Shown extends object>(
  items: readonly Item[],
  identity: string,
  { limit = USUAL_ENTRIES, cursor }: PageRequest,
  show: (item: Item) => Shown,
): { entries: Shown[]; nextCursor?: string } {
  const tag = sha256(identity).slice(0, 8);
  const [given = tag, offset = '0'] = cursor?.split('.') ?? [];
  if (given !== tag) throw new UserError('The answer has changed since that cursor. Ask again without it.');
  const entries: Shown[] = [];
  let room = MAX_PAGE_CHARACTERS;
  for (const shown of items.slice(Number(offset), Number(offset) + limit).map(show)) {
    room -= JSON.stringify(guarded(shown)).length;
    if (room < 0 && entries.length > 0) break;
    entries.push(shown);
  }
  const end = Number(offset) + entries.length;
  return { entries, nextCursor: end < items.length ? `${tag}.${end}` : undefined };
}

/** The start of a list that is not paged. Its last line says how many more there are. */
export function firstOf(texts: readonly string[], most = SHORT_LIST): string[] {
  return texts.length > most ? [...texts.slice(0, most), `… and ${texts.length - most} more`] : [...texts];
}
