// Git writes a few kilobytes at a time. Through a pipe each write wakes Node, which for many blobs costs more than
// scanning them. Through files git never waits, even while Node is busy, and what it wrote need not be held in memory.
import { GitError, type Git } from './git.js';
import { ScratchFile } from './scratch-file.js';

const CHUNK = 2 ** 19;

/** With a `file`, which holds all the output so far, the chunk lasts for this call only. */
type OnData = (chunk: Buffer, file?: ScratchFile) => void;

/** Reads a file as it grows, until `writing` has ended. */
async function follow(file: ScratchFile, writing: Promise<void>, onData: OnData): Promise<void> {
  let isWritten = false;
  const ended = writing.catch(() => {}).then(() => (isWritten = true));
  const buffer = Buffer.allocUnsafe(CHUNK);
  for (let position = 0; ;) {
    const chunk = file.read(buffer, position);
    if (chunk.length === 0 && isWritten) return writing;
    if (chunk.length > 0) onData(chunk, file);
    position += chunk.length;
    // Git's end is noticed only between turns.
    const turn = new Promise((resolve) => (chunk.length > 0 ? setImmediate(resolve) : setTimeout(resolve, 1)));
    await Promise.race([ended, turn]);
  }
}

/** Like `git.stream`, for a large output of a command that may be repeated. */
export async function spool(git: Git, args: readonly string[], input: string, onData: OnData): Promise<void> {
  let delivered = 0;
  const source = ScratchFile.with(input);
  const target = source && ScratchFile.with('');
  try {
    if (source && target) {
      return await follow(target, git.stream(args, target.writer, {}, source.reader), (chunk) => {
        delivered += chunk.length;
        onData(chunk, target);
      });
    }
  } catch (error) {
    // The disk may be full. Any other error shows again below.
    if (!(error instanceof GitError)) throw error;
  } finally {
    source?.close();
  }
  const resume = (chunk: Buffer): void => {
    const fresh = chunk.subarray(delivered);
    delivered -= chunk.length - fresh.length;
    if (fresh.length > 0) onData(fresh);
  };
  return git.stream(args, resume, { input });
}
