import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const closeAll = (descriptors: readonly number[]): void => descriptors.forEach((descriptor) => closeSync(descriptor));
const abandoned = new FinalizationRegistry(closeAll);

/** A file with no name. It goes when it is closed, when nothing refers to it, or with the process. */
export class ScratchFile {
  /** It is open twice. On Windows even a read at a given place moves the position, which a writer would share. */
  private constructor(
    readonly writer: number,
    readonly reader: number,
  ) {
    abandoned.register(this, [writer, reader], this);
  }

  /** Undefined where none can be made. */
  static with(content: string): ScratchFile | undefined {
    const path = join(tmpdir(), `alibi-${process.pid}-${Math.random().toString(36).slice(2)}`);
    const opened: number[] = [];
    try {
      const writer = openSync(path, 'wx', 0o600);
      opened.push(writer);
      let reader: number;
      try {
        opened.push((reader = openSync(path, 'r')));
      } finally {
        unlinkSync(path);
      }
      if (writeSync(writer, content) === Buffer.byteLength(content)) return new ScratchFile(writer, reader);
    } catch {
      // Its user has another way.
    }
    closeAll(opened);
    return undefined;
  }

  /** The start of `buffer`, as far as it could be filled. */
  read(buffer: Buffer, position: number): Buffer {
    let size = 0;
    for (let more = 1; more > 0 && size < buffer.length; size += more)
      more = readSync(this.reader, buffer, size, buffer.length - size, position + size);
    return buffer.subarray(0, size);
  }

  close(): void {
    if (abandoned.unregister(this)) closeAll([this.writer, this.reader]);
  }
}
