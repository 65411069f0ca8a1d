import * as core from '@actions/core';
import { messageOf, UserError } from '../util/errors.js';
import { suggest } from '../util/words.js';
import { showProgressIn } from '../util/progress.js';
import { prepareGit } from './git.js';
import { fail, info } from './log.js';

// Each command loads only what it needs.
const COMMANDS = new Map<string, () => Promise<void>>([
  ['plan', async () => (await import('./api-commands.js')).planCommand()],
  ['run', async () => (await import('./job.js')).runCommand()],
  ['files', async () => (await import('./job.js')).filesCommand()],
  ['record', async () => (await import('./job.js')).recordCommand()],
  ['report', async () => (await import('./api-commands.js')).reportCommand()],
  ['bot', async () => (await import('./api-commands.js')).botCommand()],
  ['calibrate', async () => (await import('./api-commands.js')).calibrateCommand()],
]);

async function main(): Promise<void> {
  prepareGit();
  // The post step starts this same file, and only saved state tells it from the main step.
  if (core.getState('started')) {
    const handover = core.getState('handover');
    return handover ? (await import('./job.js')).postStep(handover) : undefined;
  }
  core.saveState('started', 'true');
  const name = core.getInput('command') || 'plan';
  const command = COMMANDS.get(name);
  if (!command) throw new UserError(`Unknown command "${name}". ${suggest(name, [...COMMANDS.keys()])}`);
  showProgressIn({ interval: 5000, now: () => performance.now(), show: info });
  return command();
}

try {
  await main();
} catch (error) {
  if (error instanceof Error && !(error instanceof UserError)) info(error.stack ?? '');
  fail(messageOf(error));
}
