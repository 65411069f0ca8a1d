import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from './command.js';
import { lacksProgram } from './missing-program.js';
import { attempt } from '../util/errors.js';

/** A runner allows 7.5 seconds between its first signal and the next. */
const GRACE_MS = 5000;
const POLL_MS = 25;
const IS_WINDOWS = process.platform === 'win32';
/** cmd.exe's own code for a program that it cannot find, which it does not exit with. */
const NO_SUCH_PROGRAM = 9009;

/** Why work was stopped. It is the `reason` of the abort signal. */
export type Stop = { interruption: 'signal' | 'timeout'; signal: NodeJS.Signals };

export type Ending = { exitCode: number } | { interruption: Stop['interruption'] | 'could-not-start' };

/** False when no process of the group is left. */
function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  return pid !== undefined && attempt(() => process.kill(-pid, signal)) === true;
}

async function stopGroup(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  signalGroup(child, signal);
  for (let waited = 0; waited < GRACE_MS && signalGroup(child, 0); waited += POLL_MS) await sleep(POLL_MS);
  signalGroup(child, 'SIGKILL');
}

/** Runs a command in a process group of its own, with live output. When `stop` aborts, the whole group ends. */
export async function runProcess(launch: Launch, cwd: string, stdout: number, stop: AbortSignal): Promise<Ending> {
  const stopped = (): Ending => ({ interruption: (stop.reason as Stop).interruption });
  if (stop.aborted) return stopped();
  const env = { ...process.env, ...launch.env };
  const child = spawn(launch.program, launch.args, {
    cwd,
    env,
    // Output that goes to a file takes its errors along.
    stdio: ['ignore', stdout, stdout > 2 ? stdout : 'inherit'],
    detached: !IS_WINDOWS,
    windowsVerbatimArguments: true,
  });
  let stopping: Promise<void> | undefined;
  const onStop = (): void => void (stopping = stopGroup(child, (stop.reason as Stop).signal));
  stop.addEventListener('abort', onStop);
  const ending = await new Promise<Ending>((resolve) => {
    child.on('error', () => resolve({ interruption: 'could-not-start' }));
    // A crash is a failure like any other. Only a signal that ends a process from outside interrupts it.
    child.on('exit', (exitCode, signal) =>
      resolve(
        signal !== null && /INT|TERM|HUP|KILL/.test(signal) ? { interruption: 'signal' } : { exitCode: exitCode ?? 1 },
      ),
    );
  });
  stop.removeEventListener('abort', onStop);
  await stopping;
  if (stopping) return stopped();
  const mayLackProgram = IS_WINDOWS && 'exitCode' in ending && ending.exitCode === 1;
  const script = launch.args.at(-1)?.slice(1, -1) ?? '';
  return mayLackProgram && lacksProgram(script, cwd, env) ? { exitCode: NO_SUCH_PROGRAM } : ending;
}

/** Calls `work` with a signal that aborts when this process is asked to end, or `cancel` aborts. */
export async function catchingSignals<T>(work: (stop: AbortSignal) => Promise<T>, cancel?: AbortSignal): Promise<T> {
  const controller = new AbortController();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const onSignal = (signal: NodeJS.Signals): void =>
    controller.abort({ interruption: 'signal', signal } satisfies Stop);
  const onCancel = (): void => onSignal('SIGTERM');
  for (const signal of signals) process.on(signal, onSignal);
  if (cancel?.aborted) onCancel();
  cancel?.addEventListener('abort', onCancel);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of signals) process.off(signal, onSignal);
    cancel?.removeEventListener('abort', onCancel);
  }
}
