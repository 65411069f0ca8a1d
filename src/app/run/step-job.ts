// The job that a step in a suite's own job runs.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Command, DispatchedCheck, Job, Mode, WorkflowJob } from '../../core/dispatch/dispatch.js';
import { isDivisible, PLACEHOLDER_PATTERN, usesPlaceholder, writesReport } from '../../core/dispatch/placeholders.js';
import { takesPlaceholders } from '../../run/script.js';
import { sortedBy } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { matcher } from '../../util/glob/index.js';

/** As the runner has them. */
const SHELLS = new Map([
  ['bash', 'bash --noprofile --norc -e -o pipefail {0}'],
  ['sh', 'sh -e {0}'],
  ['pwsh', `pwsh -command ". '{0}'"`],
  ['powershell', `powershell -command ". '{0}'"`],
  ['python', 'python {0}'],
]);

function locate(program: string, { PATH = '' }: NodeJS.ProcessEnv): string | undefined {
  return PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** The program and arguments of a step's `shell`. With none, a container's is `sh`. */
export function shellOf(
  written: string,
  isInContainer: boolean,
  platform = process.platform,
  env = process.env,
): string[] {
  if (written === '' && platform === 'win32') return shellOf(locate('pwsh.exe', env) ? 'pwsh' : 'powershell', false);
  if (written === '') return [!isInContainer && locate('bash', env) ? 'bash' : 'sh', '-e', '{0}'];
  if (written === 'cmd') return [env['ComSpec'] ?? 'cmd.exe', '/D', '/E:ON', '/V:OFF', '/S', '/C', '"CALL "{0}""'];
  const line = SHELLS.get(written) ?? written;
  if (!line.includes('{0}'))
    throw new UserError(`The shell must be one of ${[...SHELLS.keys(), 'cmd'].join(', ')}, or a command with {0}.`);
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

/** Which of its suite's checks a leg takes. */
export interface Share {
  only: string[];
  shard?: { index: number; total: number };
}

/** A check's shard does not depend on the plan, so a leg that lacks the plan leaves no gap beside one that has it. */
export function shareOf({ checks, leaveOut = [] }: WorkflowJob, { only, shard }: Share): DispatchedCheck[] {
  const isOwn = only.length > 0 ? matcher(only) : () => true;
  const skipped = new Set(leaveOut);
  return sortedBy([...checks, ...leaveOut], ({ id }) => id)
    .filter(({ path }) => path === undefined || isOwn(path))
    .filter((check, at) => !skipped.has(check) && (!shard || at % shard.total === shard.index));
}

export interface StepCommand {
  /** Empty for the suite's own. */
  run: string;
  /** Whether what looks like a placeholder in `run` is one. */
  hasPlaceholders: boolean;
  shell: string[] | undefined;
  /** From the checkout's root. */
  cwd: string | undefined;
  junit: string[] | undefined;
}

/** Text from outside of the workflow, such as a title, holds no placeholder. Nor does a script's `f"{path}"`. */
export function hasPlaceholders(written: string, suite: Pick<WorkflowJob, 'checks'> | undefined): boolean {
  const hasPackages = suite?.checks.some((check) => check.package !== undefined) === true;
  return [...written.matchAll(PLACEHOLDER_PATTERN)].some(([word]) => hasPackages || !/^\{(path|package)\}$/.test(word));
}

/** Whether a command that takes its checks may be given none, and then runs those of its suite. */
function findsAll(job: Pick<Job, 'run' | 'junit' | 'isPartial'>, ofSuite: Command | undefined): boolean {
  if (job.isPartial && usesPlaceholder(job.run, 'files')) return writesReport(job);
  // Only the suite's own command shows that it has all packages of the build.
  const isAlike = usesPlaceholder(job.run, 'packages') === usesPlaceholder(ofSuite?.run ?? '', 'packages');
  return isAlike && ofSuite?.whole === true && ofSuite.full === undefined;
}

/** A step's own command takes nothing from the suite's, whose `env` and `cwd` stand in for the job's elsewhere. */
export function stepJob(suite: WorkflowJob, checks: DispatchedCheck[], step: StepCommand, mode: Mode): Job {
  const { command, suite: name } = suite;
  const own = new Set(checks);
  const others = [...suite.checks.filter((check) => !own.has(check)), ...(suite.leaveOut ?? [])];
  const common = { id: name, name, suite: name, values: {}, checks, others };
  const { timeoutMinutes, footprints, retries } = command ?? {};
  const isOfFiles =
    suite.leaveOut !== undefined && [...checks, ...others].every((check) => check.package === undefined);
  const steering = { whole: others.length === 0, leaveOut: isOfFiles ? others : undefined };
  const { run, shell = ['sh', '-e', '{0}'], cwd, junit } = step;
  if (step.shell && (run === '' || step.hasPlaceholders) && !takesPlaceholders(shell))
    throw new UserError(`Placeholders cannot be handed to the shell ${shell[0]}. Use \`command: files\`.`);
  if (run === '') {
    if (!command) throw new UserError(`The suite ${name} has no command. Give this step the input \`run\`.`);
    const given = { ...common, ...command, cwd: cwd ?? command.cwd, junit: junit ?? command.junit };
    const job = { ...given, script: step.shell && { shell } };
    return isDivisible(job) ? { ...job, whole: job.whole && steering.whole } : { ...job, ...steering };
  }
  const given = { ...common, timeoutMinutes, footprints, retries, cwd, junit };
  if (!step.hasPlaceholders)
    return { ...given, ...steering, run: run.replace(PLACEHOLDER_PATTERN, '$1'), script: { shell, text: run } };
  const job = { ...given, run, script: { shell }, isPartial: run.trim() !== command?.run.trim() };
  if (!isDivisible(job)) return { ...job, ...steering };
  return { ...job, whole: steering.whole && (checks.length === 0 || (mode === 'full' && findsAll(job, command))) };
}
