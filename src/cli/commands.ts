// Each command's code loads only when it is wanted.
import type { Command } from './command.js';

/** By first word, in the order of the help. */
const LOADERS = new Map<string, () => Promise<readonly Command[]>>([
  ['plan', async () => [(await import('./plan.js')).plan]],
  ['explain', async () => [(await import('./explain.js')).explain]],
  ['run', async () => [(await import('./run.js')).run]],
  ['status', async () => [(await import('./status.js')).status]],
  ['backtest', async () => [(await import('./backtest.js')).backtest]],
  ['doctor', async () => [(await import('./doctor.js')).doctor]],
  ['calibrate', async () => [(await import('./calibrate.js')).calibrate]],
  ['verify', async () => [(await import('./verify.js')).verify]],
  ['init', async () => [(await import('./init.js')).init]],
  ['ledger', async () => (await import('./ledger.js')).LEDGER_COMMANDS],
]);

/** Those that share the first word of `name`. */
export async function commandsNamed(name: string): Promise<readonly Command[]> {
  const [first = ''] = name.split(' ');
  return (await LOADERS.get(first)?.()) ?? [];
}

export async function everyCommand(): Promise<Command[]> {
  return (await Promise.all([...LOADERS.values()].map((load) => load()))).flat();
}
