// `go` and gotestsum over many packages.
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { relativePath } from '../../util/paths.js';
import { programName } from '../../util/shell/commands.js';
import type { Report } from '../junit/index.js';
import { GoEvents } from './go-events.js';
import { reportOf, type Outcome } from './outcomes.js';
import { folderOfCheck, hasFlag, pickFlags, type ToolStart, type ToolStep } from './tool.js';

export function folderArgument(cwd: string, check: DispatchedCheck): string {
  const relative = relativePath(cwd, folderOfCheck(check));
  return relative === '' ? '.' : relative.replace(/^(?!\.\.(\/|$))/, './');
}

/** Go takes a flag with one dash or two. */
const flagsOf = ({ words }: ToolStep): string[] => words.map((word) => word.replace(/^--(?=\w)/, '-'));

/** `./...` passes over a package with no file for this system and these tags, where naming it is an error. */
async function excludedAmong(step: ToolStep, checks: readonly DispatchedCheck[]): Promise<DispatchedCheck[]> {
  const flags = flagsOf(step);
  if (!step.isAlone || checks.length === 0) return [];
  const listed = await step.ask([
    'list',
    '-e',
    '-find',
    '-f',
    '{{if .Error}}{{.ImportPath}} {{.Error.Err}}{{end}}',
    ...pickFlags(flags, ['-race', '-msan', '-asan'], ['-tags', '-mod', '-modfile', '-overlay']),
    ...checks.map((check) => folderArgument(step.cwd, check)),
  ]);
  const names = new Set(listed?.match(/^\S+(?= build constraints exclude all Go files)/gm));
  return checks.filter((check) => names.has(check.package ?? '') || names.has(folderArgument(step.cwd, check)));
}

export async function go(step: ToolStep): Promise<ToolStart> {
  const { checks, whole, words, cwd, wantsReport } = step;
  const excluded = whole ? [] : await excludedAmong(step, checks);
  const named = checks.filter((check) => !excluded.includes(check));
  const packages = whole ? ['./...'] : named.map((check) => folderArgument(cwd, check));
  const flags = flagsOf(step);
  const events = new GoEvents(hasFlag(flags, '-json') ? 'json' : hasFlag(flags, '-v', '-bench') ? 'verbose' : 'brief');

  async function report(didSucceed: boolean): Promise<Report | undefined> {
    if (!didSucceed && events.packages.size === 0) return undefined;
    const outcomeOf = (check: DispatchedCheck): Outcome | undefined => events.outcomeOf(check.package ?? '');
    const unseen = checks.filter((check) => !outcomeOf(check));
    const skipped = whole ? await excludedAmong(step, unseen) : excluded;
    const names = new Set(checks.map((check) => check.package));
    const hasStray = [...events.packages.keys()].some(
      (name) => !names.has(name) && events.outcomeOf(name)?.status === 'failed',
    );
    const absent = (check: DispatchedCheck): Outcome => ({
      cases: [],
      status: skipped.includes(check) ? 'skipped' : undefined,
    });
    return reportOf(step, (check) => outcomeOf(check) ?? absent(check), didSucceed, hasStray);
  }

  if (packages.length === 0) return { args: [], isNeedless: true, report };
  const isGotestsum = words.slice(0, 3).some((word) => programName(word).replace(/@.*/, '') === 'gotestsum');
  if (!isGotestsum) {
    const isRead = wantsReport && words[1] === 'test' && !hasFlag(flags, '-c', '-n', '-list');
    return isRead ? { args: ['-json', ...packages], output: events, report } : { args: packages };
  }

  const args = words[words.indexOf('{packages}') - 1] === '--packages' ? [packages.join(' ')] : packages;
  if (!wantsReport || hasFlag(flags, '-jsonfile')) return { args };
  const file = join(step.scratch, 'go-events.json');
  rmSync(file, { force: true });
  return {
    args,
    env: { GOTESTSUM_JSONFILE: file },
    async report(didSucceed) {
      if (!existsSync(file)) return undefined;
      for await (const line of createInterface({ input: createReadStream(file) })) events.line(line);
      return report(didSucceed);
    },
  };
}
