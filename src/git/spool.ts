// Git writes a few kilobytes at a time. Through a pipe each write wakes Node, which for many blobs costs more than
// scanning them. Through files git never waits, even while Node is busy, and Node reads a megabyte at a time.
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GitError, type Git } from './git.js';

const CHUNK = 2 ** 20;

type OnData = (chunk: Buffer) => void;

/** A file with no name, which goes when it is closed. Undefined where none can be made. */
function openScratchFile(content: string): number | undefined {
  const path = join(tmpdir(), `alibi-${process.pid}-${Math.random().toString(36).slice(2)}`);
  let file: number | undefined;
  try {
    file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    // A write to a given position leaves the file's own position at its start.
    if (writeSync(file, content, 0) === Buffer.byteLength(content)) return file;
  } catch {
    // The pipe will do.
  }
  if (file !== undefined) closeSync(file);
  return undefined;
}

/** Reads a file as it grows, until `writing` has ended. */
async function follow(file: number, writing: Promise<void>, onData: OnData): Promise<void> {
  let isWritten = false;
  const ended = writing.catch(() => {}).then(() => (isWritten = true));
  let free = Buffer.alloc(0);
  for (let position = 0; ;) {
    if (free.length === 0) free = Buffer.allocUnsafe(CHUNK);
    const size = readSync(file, free, 0, free.length, position);
    if (size === 0 && isWritten) return writing;
    if (size > 0) onData(free.subarray(0, size));
    position += size;
    free = free.subarray(size);
    // Git's end is noticed only between turns.
    await Promise.race([ended, new Promise((resolve) => (size > 0 ? setImmediate(resolve) : setTimeout(resolve, 1)))]);
  }
}

/** Like `git.stream`, for a large output of a command that may be repeated. */
export async function spool(git: Git, args: readonly string[], onData: OnData, input: string): Promise<void> {
  let delivered = 0;
  const [source, target] = [openScratchFile(input), openScratchFile('')];
  try {
    if (source !== undefined && target !== undefined) {
      return await follow(target, git.between(source, target, args), (chunk) => {
        delivered += chunk.length;
        onData(chunk);
      });
    }
  } catch (error) {
    // The disk may be full. Any other trouble shows again below.
    if (!(error instanceof GitError)) throw error;
  } finally {
    for (const file of [source, target]) if (file !== undefined) closeSync(file);
  }
  const resume = (chunk: Buffer): void => {
    const fresh = chunk.subarray(delivered);
    delivered -= chunk.length - fresh.length;
    if (fresh.length > 0) onData(fresh);
  };
  return git.stream(args, resume, { input });
}
