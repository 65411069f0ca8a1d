// Gradle over some projects of a build. The command stays whole, and the other projects' tasks are taken out of it.
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { GRADLE_TEST_TASKS } from '../../core/dispatch/placeholders.js';
import type { OutputFilter } from './output.js';
import { casesUnder, reportOf, type Outcome } from './outcomes.js';
import { hasFlag, type ToolStart, type ToolStep } from './tool.js';

const REPORTS = ['build/test-results/**/TEST-*.xml'];

const taskOf = (project: string, task: string): string => `${project.replace(/^:$/, '')}:${task}`;
const projectOf = (task: string): string => task.slice(0, task.lastIndexOf(':')) || ':';

class GradleLog implements OutputFilter {
  readonly reached = new Set<string>();
  readonly failed = new Set<string>();
  hasEnded = false;

  line(line: string): string {
    const text = stripVTControlCharacters(line);
    const [, task, state] = /^> Task (:\S+)(?: (\S+))?$/.exec(text) ?? [];
    const blamed = state === 'FAILED' ? task : /^Execution failed for task '(:[^']+)'/.exec(text)?.[1];
    if (task !== undefined) this.reached.add(task);
    if (blamed !== undefined) this.failed.add(projectOf(blamed));
    this.hasEnded ||= text.startsWith('BUILD FAILED');
    return `${line}\n`;
  }

  end(): string {
    return '';
  }
}

export function gradle(step: ToolStep): ToolStart {
  const { words, checks, others = [], root } = step;
  const tasks = words.filter(
    (word, index) => GRADLE_TEST_TASKS.includes(word) && !['-x', '--exclude-task'].includes(words[index - 1] ?? ''),
  );
  const args = step.whole
    ? []
    : others.flatMap(({ package: project = '' }) => tasks.flatMap((task) => ['-x', taskOf(project, task)]));
  if (!hasFlag(words, '--continue', '--no-continue')) args.push('--continue');
  if (!step.wantsReport || tasks.length === 0) return { args };
  const log = new GradleLog();

  function statusOf(project: string, didSucceed: boolean): Outcome['status'] {
    // One check may stand for a whole build whose projects cannot be read.
    if (checks.length === 1 && others.length === 0) return didSucceed ? 'passed' : 'failed';
    if (didSucceed) return 'passed';
    if (log.failed.has(project)) return 'failed';
    return log.hasEnded && tasks.every((task) => log.reached.has(taskOf(project, task))) ? 'passed' : undefined;
  }

  return {
    args,
    output: log,
    async report(didSucceed, since) {
      if (!didSucceed && log.failed.size === 0) return undefined;
      const outcomeOf = async ({ path = '.', package: project = '' }: DispatchedCheck): Promise<Outcome> => ({
        status: statusOf(project, didSucceed),
        cases: await casesUnder(join(root, path), REPORTS, since),
      });
      const hasStray = [...log.failed].some((project) => !checks.some((check) => check.package === project));
      return reportOf(step, outcomeOf, didSucceed, hasStray && checks.length + others.length > 1);
    },
  };
}
