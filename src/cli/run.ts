import { parseMinutes } from '../config/minutes.js';
import { UserError } from '../util/errors.js';
import { isPass } from '../core/compare/result.js';
import { plural } from '../util/words.js';
import { describeEnding, jobNotes } from '../render/results.js';
import { renderRun } from '../render/terminal/run.js';
import { CACHE_FLAG, CHANGE_FLAGS, changeOptions, STATE_FLAG } from './flags.js';
import type { Command, Parsed } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

function exclusive(parsed: Parsed, first: string, second: string): void {
  if (parsed.has(first) && parsed.has(second))
    throw new UserError(`--${first} and --${second} exclude each other. Remove one.`);
}

async function execute(parsed: Parsed): Promise<number> {
  exclusive(parsed, 'full', 'only-selected');
  exclusive(parsed, 'json', 'markdown');
  const { renderComment, runLocally } = await import('./use-cases.js');
  const progress = paletteFor(process.stderr);
  const { errors, ...evidence } = await runLocally({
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
        `${isPass(result) ? progress.green('✔') : progress.red('✖')} ${name} ${describeEnding(result)}\n`,
      );
      jobNotes(result).forEach(note);
    },
  });

  if (parsed.has('json')) printJson(evidence.observation);
  else if (parsed.has('markdown')) process.stdout.write(renderComment({ errors, evidence }, Infinity));
  else process.stdout.write(`\n${renderRun(evidence, errors, paletteFor(process.stdout))}`);
  return errors.length === 0 ? 0 : 1;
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
    ...CACHE_FLAG,
  },
  examples: [
    ['alibi run', 'Run all that the evidence does not yet allow to skip, and record how the plan did'],
    ['alibi run --only-selected', 'Run just the checks that your change needs'],
  ],
  run: execute,
};
