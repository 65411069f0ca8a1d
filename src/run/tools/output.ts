// Passes a command's output on as it comes, a line at a time, through something that reads it.
import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { attempt } from '../../util/errors.js';

export interface OutputFilter {
  /** What to print in the line's place. */
  line(text: string): string;
  /** What is left to print. */
  end(): string;
}

const POLL_MS = 50;
const CHUNK_BYTES = 2 ** 18;

/**
 * Calls `run` with a file for the command's output. Unlike pipes, one file keeps errors and output in their order, and
 * a server that a test leaves running cannot hold it up.
 */
export async function throughFilter<T>(
  filter: OutputFilter | undefined,
  { scratch, stdout }: { scratch: string; stdout: number },
  run: (stdout: number) => Promise<T>,
): Promise<T> {
  if (!filter) return run(stdout);
  const path = join(scratch, `output-${process.hrtime.bigint()}`);
  const [writing, reading] = [openSync(path, 'w'), openSync(path, 'r')];
  const [chunk, decoder] = [Buffer.alloc(CHUNK_BYTES), new StringDecoder()];
  let unfinished = '';
  const print = (text: string): void => {
    if (stdout > 2) writeSync(stdout, text);
    else if (text !== '') (stdout === 1 ? process.stdout : process.stderr).write(text);
  };
  const follow = (): void => {
    for (let length = readSync(reading, chunk); length > 0; length = readSync(reading, chunk)) {
      const lines = decoder.write(chunk.subarray(0, length)).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      print(lines.map((line) => filter.line(line.replace(/\r$/, ''))).join(''));
    }
  };
  const timer = setInterval(follow, POLL_MS);
  try {
    return await run(writing);
  } finally {
    clearInterval(timer);
    follow();
    print((unfinished === '' ? '' : filter.line(unfinished)) + filter.end());
    for (const descriptor of [writing, reading]) closeSync(descriptor);
    // Windows keeps a file that a process still has open.
    attempt(() => rmSync(path));
  }
}
