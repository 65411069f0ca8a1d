import type { LedgerEvent } from '../core/ledger/event.js';
import type { Ledger } from '../core/ledger/ledger.js';
import { plural } from '../util/words.js';
import { plainText } from '../render/escape.js';
import { renderEvent, renderLedger } from '../render/terminal/status.js';
import { JSON_FLAG, STATE_FLAG } from './flags.js';
import type { Command, Options } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

const SHARED = { ...JSON_FLAG, ...STATE_FLAG };

// Loaded on use, so that the help does not wait for zod.
const useCases = (): Promise<typeof import('../app/ledger/commands.js')> => import('../app/ledger/commands.js');

function printEvent(options: Options, event: LedgerEvent | undefined): number {
  if (options.json) printJson(event);
  else if (event) process.stdout.write(renderEvent(event, paletteFor(process.stdout)));
  return 0;
}

/** A damaged ledger still shows what is sound of it. */
async function readWithNotes(options: Options): Promise<Ledger> {
  const ledger = await (await useCases()).readLedger(options.state);
  for (const { detail } of ledger.problems) note(detail);
  return ledger;
}

const append: Command = {
  name: 'ledger append',
  summary: 'Add an event to a topic of your own.',
  flags: {
    '--actor <NAME>': 'Who did it.',
    '--topic <TOPIC>': 'What it is about. Those under alibi/ are reserved.',
    '--phase <WORD>': 'One of start, step, done, fail, block, note.',
    '--status <WORD>': 'One of ok, wip, partial, fail. Default: fail for fail and block, else ok.',
    '--action <TEXT>': 'What happened, in one line.',
    '--artifact <TEXT>': 'What it left.',
    '--ref <TEXT>': 'A link or a commit.',
    ...SHARED,
  },
  examples: [
    ['alibi ledger append --actor ci --topic deploy --phase fail --action "Timed out"', 'Open a failure'],
    ['alibi ledger append --actor ci --topic deploy --phase done --action Deployed', 'Close it'],
  ],
  run: async (options) => printEvent(options, await (await useCases()).appendEvent(options.state, options)),
};

const read: Command<{ topic?: string }> = {
  name: 'ledger read',
  summary: 'Print the events, oldest first.',
  flags: { '--topic <TOPIC>': 'Only this topic. One that ends in "/" means all under it.', ...SHARED },
  examples: [['alibi ledger read --topic alibi/miss/', 'Every miss, and what became of it']],
  async run(options) {
    const events = (await useCases()).eventsUnder(await readWithNotes(options), options.topic);
    const colors = paletteFor(process.stdout);
    if (options.json) printJson(events);
    else process.stdout.write(events.map((event) => renderEvent(event, colors)).join(''));
    return 0;
  },
};

const status: Command = {
  name: 'ledger status',
  summary: 'Show the open failures, the counters and the latest runs.',
  flags: SHARED,
  examples: [['alibi ledger status --state alibi-ledger', "A workflow's ledger, unpacked"]],
  async run(options) {
    const { summary, openFailures } = (await useCases()).overviewOf(await readWithNotes(options));
    const { tail, runs, classes, recent } = summary;
    if (options.json) printJson({ openFailures, events: tail.seq, runs, classes, recent });
    else process.stdout.write(renderLedger(openFailures, summary, paletteFor(process.stdout)));
    return 0;
  },
};

const verify: Command = {
  name: 'ledger verify',
  summary: 'Check the chain, and compare the summary with a replay.',
  flags: SHARED,
  examples: [['alibi ledger verify', 'Exit 1 if the ledger was damaged or altered']],
  async run(options) {
    const { journal, problems: found } = await (await useCases()).verifyLedger(options.state);
    const problems = found
      .filter(({ code }) => code !== 'no-ledger')
      .map(({ code, detail, difference }) => ({ code, detail, ...difference }));
    const valid = problems.length === 0;
    const lines = valid
      ? [found[0]?.detail ?? `The ledger is valid: ${plural(journal.events.length, 'event')}.`]
      : ['ERROR: the ledger is not valid.', ...problems.map(({ detail }) => `  ${plainText(detail)}`)];
    if (options.json) printJson({ valid, events: journal.events.length, problems });
    else process.stdout.write(`${lines.join('\n')}\n`);
    return valid ? 0 : 1;
  },
};

const dismiss: Command = {
  name: 'ledger dismiss',
  operand: 'ID',
  summary: 'Close a miss or an error, with a reason.',
  flags: {
    '--reason <TEXT>': 'Why it does not count. Required.',
    '--actor <NAME>': 'Who says so. Default: your account on this machine.',
    ...SHARED,
  },
  examples: [['alibi ledger dismiss 3f9c01ab --reason "The test service was down"', 'The id is in `alibi status`']],
  run: async (options, id = '') =>
    printEvent(options, await (await useCases()).dismissFailure(options.state, id, options)),
};

const reset: Command = {
  name: 'ledger reset',
  summary: 'Set the ledger aside and start afresh. Open misses are carried over.',
  flags: SHARED,
  examples: [['alibi ledger reset', 'Every class has to earn trust again']],
  run: async (options) => printEvent(options, (await (await useCases()).resetLedger(options.state)).journal.events[0]),
};

export const LEDGER_COMMANDS = [append, read, status, verify, dismiss, reset];
