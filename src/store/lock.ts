// A lock between processes that a killed holder cannot keep. Each contender has a file of its own, so clearing a
// dead one's file can never take the lock from a living one, as removing a shared lock file can.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../util/canonical.js';
import { errorCode, UserError } from '../util/errors.js';

const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
/** For a holder whose death cannot be seen: on another machine, or with its process id taken by another. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 120_000;

const HOST = sha256(hostname()).slice(0, 8);

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** The flags of the others who are alive. */
function rivals(folder: string, own: string): string[] {
  return readdirSync(folder).filter((name) => {
    const [, host, pid] = FLAG.exec(name) ?? [];
    if (pid === undefined || name === own) return false;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    // It withdrew a moment ago, and will see this flag when it comes back.
    if (touched === undefined) return false;
    const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
    if (!isAlive) rmSync(join(folder, name), { force: true });
    return isAlive;
  });
}

/** Runs `work` alone. It must call `confirm` before it writes, which throws if it was taken for dead meanwhile. */
export async function withLock<T>(folder: string, work: (confirm: () => void) => T): Promise<T> {
  const start = Date.now();
  const own = `lock-${start}-${HOST}-${process.pid}-${randomUUID()}`;
  const flag = join(folder, own);
  const confirm = (): void => {
    if (!existsSync(flag)) throw new UserError(`The lock on ${folder} ran out, so nothing was written. Try again.`);
    utimesSync(flag, new Date(), new Date());
  };
  try {
    while (Date.now() - start < PATIENCE_MS) {
      writeFileSync(flag, '', { mode: 0o600 });
      const others = rivals(folder, own);
      if (others.length === 0) return work(confirm);
      // The earliest keeps its flag up, and the others make way.
      if (others.some((name) => name < own)) rmSync(flag, { force: true });
      await sleep(5 + Math.random() * 30);
    }
    throw new UserError(`Other processes kept ${folder} locked for two minutes. Try again.`);
  } finally {
    rmSync(flag, { force: true });
  }
}
