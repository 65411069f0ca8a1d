import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const abandoned = new FinalizationRegistry(closeSync);

/** A file with no name. It goes when it is closed, when nothing refers to it, or with the process. */
export class ScratchFile {
  private constructor(readonly descriptor: number) {
    abandoned.register(this, descriptor, this);
  }

  /** Undefined where none can be made. */
  static with(content: string): ScratchFile | undefined {
    const path = join(tmpdir(), `alibi-${process.pid}-${Math.random().toString(36).slice(2)}`);
    let file: ScratchFile | undefined;
    try {
      file = new ScratchFile(openSync(path, 'wx+', 0o600));
      unlinkSync(path);
      // A write to a given position leaves the file's own position at its start.
      if (writeSync(file.descriptor, content, 0) === Buffer.byteLength(content)) return file;
    } catch {
      // Its user has another way.
    }
    file?.close();
    return undefined;
  }

  /** The start of `buffer`, as far as it could be filled. */
  read(buffer: Buffer, position: number): Buffer {
    let size = 0;
    for (let more = 1; more > 0 && size < buffer.length; size += more)
      more = readSync(this.descriptor, buffer, size, buffer.length - size, position + size);
    return buffer.subarray(0, size);
  }

  close(): void {
    if (abandoned.unregister(this)) closeSync(this.descriptor);
  }
}
