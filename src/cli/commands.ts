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

/** Those that begin with this word. For any other word, all of them, to list them or to suggest one. */
export async function commandsFor(word: string): Promise<Command[]> {
  const named = LOADERS.get(word);
  return (await Promise.all((named ? [named] : [...LOADERS.values()]).map((load) => load()))).flat();
}
