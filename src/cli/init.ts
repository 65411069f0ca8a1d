import { UserError } from '../util/errors.js';
import { listOf } from '../util/words.js';
import { UNSET_ACTION } from '../render/templates/jobs.js';
import type { Command } from './command.js';
import { note } from './terminal.js';

export const init: Command<{ action?: string }> = {
  name: 'init',
  summary: 'Write a config and a workflow, or move in from path filters. Overwrites nothing.',
  flags: { '--action <OWNER/REPO@REF>': "What the workflows' `uses:` names: your copy of the action." },
  examples: [['alibi init --action YOU/alibi@main', 'Set up a config and workflows that use your copy of the action']],

  async run({ action = UNSET_ACTION }) {
    if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action))
      throw new UserError(`"${action}" is not an action. Write it as OWNER/REPO@REF.`);
    const { init: initialize } = await import('./use-cases.js');
    const { written, kept, suites, warnings, filterNotes, wiring } = await initialize(process.cwd(), action);
    process.stdout.write(
      [...written.map((path) => `Wrote ${path}\n`), ...kept.map((path) => `Kept ${path}, which already exists\n`)].join(
        '',
      ),
    );
    note(`Suites: ${listOf(Object.keys(suites), 10) || 'none were found; declare yours in the config'}.`);
    for (const warning of warnings) note(`Check the config by hand: ${warning}`);
    for (const text of filterNotes) note(`Path filters: ${text}`);
    if (wiring !== undefined) process.stdout.write(`\n${wiring}\n`);
    if (action === UNSET_ACTION && (wiring !== undefined || written.some((path) => path.includes('/workflows/'))))
      note(`The action has no fixed owner yet. In each workflow, replace ${UNSET_ACTION} with your own copy of it.`);
    if (written.length > 0)
      note(
        'Next: `alibi trace` tries the suites here and records what each test uses. `alibi doctor` checks the set-up.',
      );
    return 0;
  },
};
