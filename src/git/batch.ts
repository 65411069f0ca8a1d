// The output of `git cat-file --batch`, which arrives in chunks of any size.
import { UserError } from '../util/errors.js';

/** GitHub warns of files over 50 MiB. A larger one than this is never held in memory. */
export const LARGEST_BLOB = 64 * 2 ** 20;

const NEWLINE = 10;

/** The content is undefined for a blob over `LARGEST_BLOB`. `position` is where it starts in the whole output. */
type OnBlob = (index: number, content: Buffer | undefined, position: number) => void;

/** Git answers in the order of `ids`. Only a blob that spans two chunks is copied, and no chunk is kept. */
export function batchReader(ids: readonly string[], onBlob: OnBlob): (chunk: Buffer) => void {
  let index = 0;
  let received = 0;
  let headerStart: Buffer | undefined;
  /** The blob that the last chunk ended in. What is `left` of it includes the line break after it. */
  let open: { content: Buffer | undefined; position: number; left: number } | undefined;

  function continueOpen(data: Buffer, start: number): number {
    if (!open) return start;
    const { content, position, left } = open;
    const taken = Math.min(left, data.length - start);
    if (content && left > 1) data.copy(content, content.length + 1 - left, start, start + taken);
    open.left -= taken;
    if (open.left === 0) {
      open = undefined;
      onBlob(index++, content, position);
    }
    return start + taken;
  }

  return (chunk) => {
    const data = headerStart ? Buffer.concat([headerStart, chunk]) : chunk;
    headerStart = undefined;
    received += chunk.length;
    for (let at = continueOpen(data, 0); at < data.length;) {
      const start = data.indexOf(NEWLINE, at) + 1;
      if (start === 0) return void (headerStart = Buffer.from(data.subarray(at)));
      // A header is `id type size`, or `id missing`.
      const size = Number(data.toString('latin1', at, start - 1).split(' ')[2]);
      if (Number.isNaN(size))
        throw new UserError(`The git object ${ids[index]} is missing. Fetch again, or clone afresh.`);
      const position = received - data.length + start;
      at = start + size + 1;
      if (at <= data.length) onBlob(index++, size > LARGEST_BLOB ? undefined : data.subarray(start, at - 1), position);
      else {
        open = { content: size > LARGEST_BLOB ? undefined : Buffer.allocUnsafe(size), position, left: size + 1 };
        continueOpen(data, start);
      }
    }
  };
}
