// The output of `git cat-file --batch`, which arrives in chunks of any size.
import { UserError } from '../core/errors.js';

/** GitHub warns of files over 50 MiB. A larger one than this is never held in memory. */
export const LARGEST_BLOB = 64 * 2 ** 20;

const [NEWLINE, SPACE, ZERO] = [10, 32, 48];

/** `index` is the blob's place among those asked for. The content is undefined for one over `LARGEST_BLOB`. */
export type OnBlob = (index: number, content: Buffer | undefined) => void;

/** The number that ends a header. Not a number when the header says that the object is missing. */
function sizeIn(data: Buffer, headerEnd: number): number {
  let size = 0;
  for (let at = headerEnd - 1, unit = 1; data[at] !== SPACE; at--, unit *= 10) {
    const digit = (data[at] ?? 0) - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    size += digit * unit;
  }
  return size;
}

/** Git answers in the order of `ids`. Only a blob that spans two chunks is copied. */
export function batchReader(ids: readonly string[], onBlob: OnBlob): (chunk: Buffer) => void {
  let index = 0;
  let headerStart: Buffer | undefined;
  /** The blob that the last chunk ended in. What is `left` of it includes the line break after it. */
  let open: { parts: Buffer[] | undefined; size: number; left: number } | undefined;

  function continueOpen(chunk: Buffer): number {
    if (!open) return 0;
    const taken = Math.min(open.left, chunk.length);
    open.parts?.push(chunk.subarray(0, taken));
    open.left -= taken;
    if (open.left > 0) return taken;
    const { parts, size } = open;
    open = undefined;
    onBlob(index++, parts && Buffer.concat(parts, size));
    return taken;
  }

  return (chunk) => {
    const data = headerStart ? Buffer.concat([headerStart, chunk]) : chunk;
    headerStart = undefined;
    for (let at = continueOpen(data); at < data.length;) {
      const start = data.indexOf(NEWLINE, at) + 1;
      if (start === 0) return void (headerStart = data.subarray(at));
      const size = sizeIn(data, start - 1);
      if (Number.isNaN(size))
        throw new UserError(`The git object ${ids[index]} is missing. Fetch again, or clone afresh.`);
      at = start + size + 1;
      if (at <= data.length) onBlob(index++, size > LARGEST_BLOB ? undefined : data.subarray(start, at - 1));
      else open = { parts: size > LARGEST_BLOB ? undefined : [data.subarray(start)], size, left: at - data.length };
    }
  };
}
