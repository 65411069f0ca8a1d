import type { RunOptions } from '../app/run/local.js';
import { parseMinutes } from '../config/minutes.js';
import { UserError } from '../util/errors.js';
import { isPass } from '../core/compare/result.js';
import { listOf, plural } from '../util/words.js';
import { plainText } from '../render/escape.js';
import { describeEnding, jobNotes } from '../render/results.js';
import { renderRun } from '../render/terminal/run.js';
import { CACHE_FLAG, CHANGE_FLAGS, FRESH_FLAG, STATE_FLAG } from './flags.js';
import type { Command, Options } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

type RunFlags = Options<{
  full?: boolean;
  onlySelected?: boolean;
  timeoutMinutes?: string;
  markdown?: boolean;
  watch?: boolean;
}>;

export function jobProgress(): Pick<RunOptions, 'announce' | 'onStart' | 'onEnd'> {
  const progress = paletteFor(process.stderr);
  return {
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
  };
}

function firstGiven(flags: Record<string, unknown>): string | undefined {
  return Object.keys(flags).find((flag) => flags[flag]);
}

async function executeWatching(options: RunFlags): Promise<number> {
  const { full, head, json, markdown } = options;
  const excluded = firstGiven({ '--full': full, '--head': head, '--json': json, '--markdown': markdown });
  if (excluded) throw new UserError(`--watch and ${excluded} exclude each other. Remove one.`);
  const { watchLocally } = await import('./use-cases.js');
  const timeoutMinutes = parseMinutes(options.timeoutMinutes, '--timeout-minutes');
  const colors = paletteFor(process.stdout);
  await watchLocally(
    { ...options, timeoutMinutes, stdout: 1, ...jobProgress() },
    {
      onSave(saved) {
        if (saved.length > 0) process.stdout.write(`\n${colors.bold(plainText(`Saved ${listOf(saved)}`))}\n`);
      },
      onRun(ran) {
        if (ran instanceof UserError) note(ran.message);
        else process.stdout.write(`\n${renderRun(ran, ran.errors, colors)}`);
        process.stdout.write(`${colors.dim('Waiting for a save. Ctrl+C ends.')}\n`);
      },
    },
  );
  return 0;
}

async function executeNamed(options: RunFlags, names: readonly string[]): Promise<number> {
  const { full, onlySelected, json, markdown, base, head, watch } = options;
  const flags = {
    '--full': full,
    '--only-selected': onlySelected,
    '--json': json,
    '--markdown': markdown,
    '--base': base,
    '--head': head,
    '--watch': watch,
  };
  const needless = firstGiven(flags);
  if (needless) throw new UserError(`Named checks run without a plan, so ${needless} does not apply. Remove it.`);
  const { runNamed } = await import('./use-cases.js');
  const timeoutMinutes = parseMinutes(options.timeoutMinutes, '--timeout-minutes');
  return (await runNamed({ ...options, timeoutMinutes, stdout: 1, ...jobProgress() }, names)) ? 0 : 1;
}

async function execute(options: RunFlags, ...names: string[]): Promise<number> {
  if (names.length > 0) return executeNamed(options, names);
  if (options.watch) return executeWatching(options);
  if (options.full && options.onlySelected)
    throw new UserError('--full and --only-selected exclude each other. Remove one.');
  if (options.json && options.markdown) throw new UserError('--json and --markdown exclude each other. Remove one.');
  const { renderComment, runLocally } = await import('./use-cases.js');
  const { errors, ...evidence } = await runLocally({
    ...options,
    mode: options.full ? 'full' : options.onlySelected ? 'targeted' : undefined,
    timeoutMinutes: parseMinutes(options.timeoutMinutes, '--timeout-minutes'),
    // Standard output is kept for the data.
    stdout: options.json || options.markdown ? 2 : 1,
    ...jobProgress(),
  });

  if (options.json) printJson(evidence.observation);
  else if (options.markdown) process.stdout.write(renderComment({ errors, evidence }, Infinity));
  else process.stdout.write(`\n${renderRun(evidence, errors, paletteFor(process.stdout))}`);
  return errors.length === 0 ? 0 : 1;
}

export const run: Command<RunFlags> = {
  name: 'run',
  operand: '[CHECK...]',
  summary: 'Plan, run the checks here, and compare the results with the plan.',
  flags: {
    ...CHANGE_FLAGS,
    '--full': 'Run every check, whatever the stage of trust.',
    '--only-selected': 'Run only what the plan selects. Such a run is no evidence for the plan.',
    '--watch': 'After each save, run what it touches and has not passed since.',
    '--timeout-minutes <N>': 'Stop a job that runs longer.',
    '--json': 'Print the observation as JSON.',
    '--markdown': 'Print the report that a pull request would get.',
    ...STATE_FLAG,
    ...CACHE_FLAG,
    ...FRESH_FLAG,
  },
  examples: [
    ['alibi run', 'Run all that the evidence does not yet allow to skip, and record how the plan did'],
    ['alibi run --only-selected', 'Run just the checks that your change needs'],
    ['alibi run --watch', 'Do so again after each save'],
    ['alibi run unit:test/cart.test.js', 'Run one check, test file or suite, and record nothing'],
  ],
  run: execute,
};
