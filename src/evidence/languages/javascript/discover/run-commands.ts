// The commands of a run: for some of its tests, and for all of them as its script has it.
import type { Suite } from '../../../../config/config.js';
import { writesReport } from '../../../../core/dispatch/placeholders.js';
import { isExact } from '../../../../util/path-text.js';
import { shellLine } from '../../../../util/shell/commands.js';
import type { Workspace } from '../resolve/workspace.js';
import { flagValues } from '../runners/arguments.js';
import { filtersOf } from '../runners/filters.js';
import { isForPeople } from '../runners/scripts.js';
import { setting } from '../runners/settings.js';
import { REPORT_FLAGS } from '../runners/vitest.js';
import { present } from '../syntax/values.js';
import { commandLine, installedCommand, withVariables } from './command-line.js';
import type { Run } from './test-scripts.js';

interface Form {
  /** The runner's subcommand and flags. */
  words: readonly string[];
  /** Flags of the script to keep, although the runner's commands usually drop them. */
  kept?: RegExp;
  /** It has the script's filters and its meter of coverage. */
  isWhole?: boolean;
}

/** A pattern that the script leaves to the shell stays bare. One with `**` is for the runner. */
const placeText = (word: string): string =>
  /^[\w./*-]+$/.test(word) && !word.includes('**') ? word : shellLine([word]);

/** The runner's variables, if they may be the whole suite's, since its preparations have them too. */
function sharedVariables({ invocation, preparations, needsScript }: Run): Record<string, string> {
  const isShared = ([name, value]: [string, string]): boolean =>
    isExact(value) && (needsScript === true || preparations.every(({ env }) => env[name] === value));
  return Object.fromEntries(Object.entries(invocation.env).filter(isShared));
}

function commandOf(workspace: Workspace, run: Run, { words, kept, isWhole }: Form): string {
  const { invocation, script, preparations, followers } = run;
  const { tool, folder, launcher, meter, args, env } = invocation;
  const [subcommand, ownFlags] = [
    words.filter((word) => !word.startsWith('-')),
    words.filter((word) => word.startsWith('-')),
  ];
  if (script && run.needsScript) {
    const manager = workspace.managerAt(folder);
    return shellLine([manager, 'run', script.name, ...(manager === 'npm' ? ['--'] : []), ...ownFlags]);
  }
  const flags = args.flags
    .filter(
      ({ name, value }) =>
        kept?.test(name) || (name === '--coverage' && value === 'false') || !tool.droppedFlags.test(name),
    )
    .flatMap((flag) => flag.words);
  const filters = isWhole ? filtersOf(invocation) : [];
  const specs = isWhole && tool.filesFromArguments ? [...args.positionals, ...flagValues(args, '--spec')] : [];
  const main = [
    installedCommand(workspace, folder, [...((isWhole && meter) || []), ...launcher]),
    ...subcommand,
    ...filters.map(placeText),
    shellLine([...flags, ...ownFlags.filter((flag) => filters.length === 0 || flag !== tool.exactFilesFlag)]),
    ...specs.map(placeText),
  ]
    .filter(Boolean)
    .join(' ');
  const shared = sharedVariables(run);
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(shared, name)));
  const parts = [...preparations, withVariables(workspace, folder, own, main), ...(isWhole ? followers : [])];
  return commandLine(workspace, folder, parts, shared);
}

function placeOf(run: Run): Pick<Suite, 'cwd' | 'env'> {
  const env = { ...sharedVariables(run), ...run.invocation.tool.reportEnv };
  return { cwd: run.invocation.folder || undefined, env: Object.keys(env).length > 0 ? env : undefined };
}

/** A threshold on coverage is part of what the script checks, and only a whole run can meet it. */
export function testCommands(workspace: Workspace, run: Run): Pick<Suite, 'run' | 'full' | 'cwd' | 'env'> {
  const { runner, invocation, script } = run;
  const { coverage, targetedFlags = [], reportEnv } = invocation.tool;
  const words = invocation.tool.commandWords(runner.projects);
  const isIncidental = isForPeople(script?.name ?? '');
  const measured = isIncidental ? { ...run, followers: [], invocation: { ...invocation, meter: undefined } } : run;
  const whole = commandOf(workspace, measured, { words, kept: isIncidental ? undefined : /coverage/i, isWhole: true });
  const hasThreshold =
    coverage !== undefined &&
    runner.projects.some(({ settings }) =>
      present(setting(settings, coverage.thresholds)).some(({ kind }) => kind === 'record'),
    );
  const some = commandOf(workspace, run, {
    words: [...targetedFlags, ...(hasThreshold ? words.toSpliced(-1, 0, coverage.off) : words)],
  });
  // With neither a report nor a `full` command, nothing would show that a whole run ran every file.
  const isSame = whole === some && writesReport({ run: some, env: reportEnv });
  return { run: `${some} {files}`, full: isSame ? undefined : whole, ...placeOf(run) };
}

export function typeTestCommands(workspace: Workspace, run: Run): Pick<Suite, 'run' | 'cwd' | 'env'> {
  const words = ['run', '--typecheck.only', ...REPORT_FLAGS];
  return {
    run: `${commandOf(workspace, run, { words, kept: /^--typecheck\.(?!only|enabled)/ })} {files}`,
    ...placeOf(run),
  };
}
