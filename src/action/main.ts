import * as core from '@actions/core';
import { messageOf, UserError } from '../core/errors.js';
import { suggest } from '../core/words.js';
import { logText } from '../render/escape.js';

const COMMANDS = new Map<string, () => Promise<void>>([
  ['plan', async () => (await import('./plan.js')).planCommand()],
]);

try {
  const name = core.getInput('command') || 'plan';
  const command = COMMANDS.get(name);
  if (!command) throw new UserError(`Unknown command "${name}". ${suggest(name, [...COMMANDS.keys()])}`);
  await command();
} catch (error) {
  core.setFailed(
    logText(
      error instanceof UserError || !(error instanceof Error) ? messageOf(error) : (error.stack ?? error.message),
    ),
  );
}
