import { parseMinutes } from '../config/minutes.js';
import { UserError } from '../core/errors.js';
import { isMiss } from '../core/shadow/observation.js';
import { plural } from '../core/words.js';
import { plainText } from '../render/escape.js';
import { describeEnding, describeFailure, jobNotes, openFailures, runHeadline, runVerdict } from '../render/results.js';
import { CHANGE_FLAGS, changeOptions, STATE_FLAG } from './change-flags.js';
import type { Command, Parsed } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

function exclusive(parsed: Parsed, first: string, second: string): void {
  if (parsed.has(first) && parsed.has(second))
    throw new UserError(`--${first} and --${second} exclude each other. Remove one.`);
}

async function execute(parsed: Parsed): Promise<number> {
  exclusive(parsed, 'full', 'only-selected');
  exclusive(parsed, 'json', 'markdown');
  const { runLocally } = await import('../app/local/run.js');
  const progress = paletteFor(process.stderr);
  const { faults, ...evidence } = await runLocally({
    ...changeOptions(parsed),
    mode: parsed.has('full') ? 'full' : parsed.has('only-selected') ? 'targeted' : undefined,
    timeoutMinutes: parseMinutes(parsed.text('timeout-minutes'), '--timeout-minutes'),
    // Standard output is kept for the data.
    stdout: parsed.has('json') || parsed.has('markdown') ? 2 : 1,
    announce: note,
    onStart: ({ name, checks }, position, total) =>
      process.stderr.write(
        `${progress.bold(`▶ [${position}/${total}] ${name}`)} ${progress.dim(plural(checks.length, 'check'))}\n`,
      ),
    onEnd({ name }, result) {
      process.stderr.write(
        `${result.verdict === 'passed' ? progress.green('✔') : progress.red('✖')} ${name} ${describeEnding(result)}\n`,
      );
      jobNotes(result).forEach(note);
    },
  });

  const { plan, observation } = evidence;
  const colors = paletteFor(process.stdout);
  if (parsed.has('json')) printJson(observation);
  else if (parsed.has('markdown'))
    process.stdout.write((await import('../render/comment.js')).renderComment({ faults, evidence }, Infinity));
  else {
    const failures = openFailures(observation).map(
      (failure) => `  ${(isMiss(failure) ? colors.red : colors.yellow)('✖')} ${plainText(describeFailure(failure))}`,
    );
    const lines = [
      '',
      colors.bold(`Alibi: ${runHeadline(plan, observation, faults.length === 0)}`),
      runVerdict(observation, evidence.standing.savedSeconds),
      ...failures,
      colors.dim(observation.outcome),
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
  }
  return faults.length === 0 ? 0 : 1;
}

export const run: Command = {
  name: 'run',
  summary: 'Plan, run the checks here, and compare the results with the plan.',
  flags: {
    ...CHANGE_FLAGS,
    full: { help: 'Run every check, whatever the stage of trust.' },
    'only-selected': { help: 'Run only what the plan selects. Such a run is no evidence for the plan.' },
    'timeout-minutes': { value: 'N', help: 'Stop a job that runs longer.' },
    json: { help: 'Print the observation as JSON.' },
    markdown: { help: 'Print the report that a pull request would get.' },
    ...STATE_FLAG,
  },
  examples: [
    ['alibi run', 'Run all that the evidence does not yet allow to skip, and record how the plan did'],
    ['alibi run --only-selected', 'Run just the checks that your change needs'],
  ],
  run: execute,
};
