import type { Initialized, InitOptions } from '../app/init/index.js';
import { UNSET_ACTION } from '../render/templates/jobs.js';
import { unique } from '../util/collections.js';
import { UserError } from '../util/errors.js';
import { listOf } from '../util/words.js';
import type { Command } from './command.js';
import { note, paletteFor } from './terminal.js';

const GUARDS = {
  'merge-queue': 'pull requests skip once the merge queue has run in full, since it stands behind them.',
  'default-branch':
    'pull requests skip with no calibration, as they did by path filters. A wrong skip shows on the default branch, which runs in full.',
};

function nextStep({ written, kept, edits, gates }: Initialized, isApplied: boolean): string[] {
  if (edits.length > 0 && !isApplied) return ['Next: run this again with `--apply` to make the edit.'];
  if (edits.length > 0 && gates?.length)
    return [
      `Next: \`alibi doctor\` checks the set-up. Then merge it, and add ${listOf(unique(gates))} to the required checks.`,
    ];
  if (written.length > 0)
    return [
      'Next: `alibi trace` tries the suites here and records what each test uses. `alibi doctor` checks the set-up.',
    ];
  return kept.length + edits.length > 0
    ? []
    : [
        'Nothing is written, since no test step is taken. See docs/own-jobs.md to tie one in by hand, or write a workflow beside yours with `--new`.',
      ];
}

export const init: Command<InitOptions & { action?: string }> = {
  name: 'init',
  summary: 'Write a config, and propose the smallest edit of your workflows. With none, write one.',
  flags: {
    '--action <OWNER/REPO@REF>': "What the workflows' `uses:` names: your copy of the action.",
    '--apply': 'Make the proposed edit. Without this, no file that exists is changed.',
    '--all': 'Take every job that Alibi can, and not only those that run much of the tests.',
    '--new': 'Write a workflow from the manifests, and leave yours as they are.',
  },
  examples: [
    ['alibi init --action YOU/alibi@main', 'See the edit by which your workflows would use your copy of the action'],
    ['alibi init --action YOU/alibi@main --apply', 'Make that edit'],
  ],
  async run({ action = UNSET_ACTION, ...options }) {
    if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action))
      throw new UserError(`"${action}" is not an action. Write it as OWNER/REPO@REF.`);
    if (options.new && options.all)
      throw new UserError('--all takes jobs of your workflows, which --new leaves alone. Give one.');
    const { init: initialize, renderInit } = await import('./use-cases.js');
    const result = await initialize(process.cwd(), action, options);
    const { written, kept, edits, suites, guard } = result;
    const [{ stdout }, isApplied] = [process, options.apply ?? false];
    stdout.write(renderInit(result, { palette: paletteFor(stdout), isTerminal: stdout.isTTY, isApplied }));
    if (written.length + kept.length > 0)
      note(`Suites: ${listOf(Object.keys(suites), 10) || 'none were found; declare yours in the config'}.`);
    for (const warning of result.warnings) note(`Check the config by hand: ${warning}`);
    for (const text of result.filterNotes) note(`Path filters: ${text}`);
    for (const text of [...result.notes, ...result.cost]) note(text);
    if (guard) note(`The config sets \`trust.guard: ${guard}\`: ${GUARDS[guard]}`);
    if (action === UNSET_ACTION && (edits.length > 0 || written.some((path) => path.includes('/workflows/'))))
      note(
        `The action has no fixed owner yet. Name your own copy of it with \`--action\`, or replace ${UNSET_ACTION} in each workflow.`,
      );
    for (const text of nextStep(result, isApplied)) note(text);
    return 0;
  },
};
