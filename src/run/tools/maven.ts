// Maven over some modules of a reactor.
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { relativePath } from '../../util/paths.js';
import { toMillisecond } from '../../util/time.js';
import type { OutputFilter } from './output.js';
import { exclusionFlags } from './maven-excludes.js';
import { casesUnder, reportOf, type Outcome } from './outcomes.js';
import { folderOfCheck, hasFlag, type ToolStart, type ToolStep } from './tool.js';

const REPORTS = ['target/surefire-reports/TEST-*.xml', 'target/failsafe-reports/TEST-*.xml'];

/** By artifact id, what the log says of the modules. */
class MavenLog implements OutputFilter {
  readonly started = new Map<string, number | undefined>();
  readonly failed = new Set<string>();
  /** Each module is built in one piece, so one that started and is not blamed has passed. */
  private isInTurn = true;
  private failuresListed = 0;
  private current?: { name: string; since: number };

  line(line: string): string {
    const text = stripVTControlCharacters(line);
    const [, level, message = ''] = /^[^[]{0,40}(?:\[[^\]]*\] )?\[(INFO|ERROR)\] (.*)$/.exec(text) ?? [];
    const name = /^-+< [^\s:]+:(\S+) >-+$/.exec(message)?.[1];
    const blamed = level === 'ERROR' && /^Failed to execute goal.*? on project ([^\s:]+):/.exec(message)?.[1];
    if (name !== undefined || /^(Reactor Summary|BUILD )/.test(message)) this.turnTo(name);
    if (blamed) this.failed.add(blamed);
    if (/ FAILURE \[[^\]]*\]$/.test(message)) this.failuresListed++;
    if (/^Using the \w+Builder implementation/.test(message)) this.isInTurn = false;
    return `${line}\n`;
  }

  private turnTo(name: string | undefined): void {
    const { current, started } = this;
    if (current && this.isInTurn) started.set(current.name, toMillisecond((performance.now() - current.since) / 1000));
    this.current = name === undefined ? undefined : { name, since: performance.now() };
    if (name === undefined) return;
    if (started.has(name)) this.isInTurn = false;
    else started.set(name, undefined);
  }

  end(): string {
    return '';
  }

  statusOf(name: string, didSucceed: boolean): Outcome['status'] {
    // A quiet log names no module.
    if (didSucceed) return this.started.has(name) || this.started.size === 0 ? 'passed' : undefined;
    if (this.failed.has(name)) return 'failed';
    const isAllPlaced = this.failed.size > 0 && this.failed.size === this.failuresListed;
    return this.isInTurn && isAllPlaced && this.started.has(name) ? 'passed' : undefined;
  }
}

/** What the modules need is built in the same reactor, in the order and from the classes of a full run. */
function selection(step: ToolStep): string[] {
  const folders = step.checks.map((check) => relativePath(step.cwd, folderOfCheck(check)));
  // The root may stand for a whole build whose modules cannot be read.
  const isUnnameable = folders.some((folder) => /^($|[-+!?.])|[,:]/.test(folder));
  if (step.whole || isUnnameable || hasFlag(step.words, '-f', '--file', '-rf', '--resume-from')) return [];
  return ['-pl', folders.join(','), '-am', ...exclusionFlags(step)];
}

export function maven(step: ToolStep): ToolStart {
  const { words, checks, root } = step;
  // A value of the matrix may name modules, and the command then runs just those.
  if (hasFlag(words, '-pl', '--projects')) return { args: [] };
  const args = selection(step);
  if (!words.some((word) => /^(-f(f|ae|n)$|--fail-(fast|at-end|never))/.test(word))) args.push('--fail-at-end');
  if (!step.wantsReport) return { args };
  const log = new MavenLog();
  return {
    args,
    output: log,
    async report(didSucceed, since) {
      if (!didSucceed && log.failed.size === 0) return undefined;
      const isWholeBuild = checks.length === 1 && !step.others?.length;
      const outcomeOf = async ({ path = '.', package: name = '' }: DispatchedCheck): Promise<Outcome> => ({
        status: isWholeBuild ? (didSucceed ? 'passed' : 'failed') : log.statusOf(name, didSucceed),
        cases: await casesUnder(join(root, path), REPORTS, since),
        seconds: log.started.get(name),
      });
      const hasStray = [...log.failed].some((name) => !checks.some((check) => check.package === name));
      return reportOf(step, outcomeOf, didSucceed, hasStray && !isWholeBuild);
    },
  };
}
