// Cargo and nextest over many crates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { groupBy } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { stringsAt } from '../../util/formats/tables.js';
import { parseToml } from '../../util/formats/toml.js';
import { decodeText } from '../../util/text.js';
import { listOf } from '../../util/words.js';
import { withSameFeatures } from './cargo-features.js';
import { CargoOutput } from './cargo-output.js';
import { casesUnder, reportOf, type Outcome } from './outcomes.js';
import { hasFlag, pickFlags, type ToolStart, type ToolStep } from './tool.js';

const namesOf = (checks: readonly DispatchedCheck[]): string[] => checks.map((check) => check.package ?? '');

async function selection(step: ToolStep, flags: readonly string[]): Promise<string[]> {
  const isWorkspace = hasFlag(flags, '--workspace', '--all');
  if (step.whole || !step.others) return isWorkspace ? [] : ['--workspace'];
  const [wanted, others] = [namesOf(step.checks), namesOf(step.others)];
  const argumentsFor = (names: readonly string[]): string[] =>
    isWorkspace
      ? others.flatMap((name) => (names.includes(name) ? [] : ['--exclude', name]))
      : names.flatMap((name) => ['-p', name]);
  const resolving = [
    ...flags.filter((word) => word.startsWith('+')),
    'tree',
    ...pickFlags(
      flags,
      ['--workspace', '--all-features', '--no-default-features', '--locked', '--frozen', '--offline'],
      ['--features', '-F', '--target', '--exclude', '--config', '--manifest-path', '-Z'],
    ),
    ...flags.filter((word) => /^-[FZ][^=]/.test(word)),
    ...(flags.includes('--all') ? ['--workspace'] : []),
  ];
  const names = step.isAlone
    ? await withSameFeatures(wanted, others, (some, format) =>
        step.ask([...resolving, ...argumentsFor(some), ...format]),
      )
    : [...wanted, ...others];
  const added = names.filter((name) => !wanted.includes(name));
  if (added.length > 0)
    step.announce?.(`Cargo is also given ${listOf(added)}, so that features are those of a full run`);
  return argumentsFor(names);
}

/** The report of the profile in use, where the project asks for one. */
function nextestReport(step: ToolStep, flags: readonly string[]): ToolStart['report'] {
  const { root, cwd, checks } = step;
  const folder = join(root, cwd);
  const config = attempt(() => parseToml(decodeText(readFileSync(join(folder, '.config/nextest.toml')))).value);
  const profile = pickFlags(flags, [], ['--profile', '-P']).at(-1)?.replace(/^-.*=/, '');
  const name = profile ?? process.env['NEXTEST_PROFILE'] ?? 'default';
  const [path] = [name, 'default'].flatMap((each) => stringsAt(config, 'profile', each, 'junit', 'path'));
  if (path === undefined) return undefined;
  const [store = 'target/nextest'] = stringsAt(config, 'store', 'dir');
  return async (didSucceed, since) => {
    const cases = await casesUnder(join(folder, store, name), [path], since);
    if (cases.length === 0) return undefined;
    const byCrate = groupBy(cases, ({ suite }) => suite.name.replace(/::.*/s, ''));
    const hasFailed = (crate: string): boolean => (byCrate.get(crate) ?? []).some(({ status }) => status === 'failed');
    // Where it stops at a failure, the report does not say what is left.
    const isThrough = didSucceed || !hasFlag(flags, '--fail-fast', '--max-fail');
    const outcomeOf = ({ package: crate = '' }: DispatchedCheck): Outcome => ({
      cases: byCrate.get(crate) ?? [],
      status: hasFailed(crate) ? 'failed' : isThrough ? 'passed' : undefined,
    });
    const names = namesOf(checks);
    const hasStray = [...byCrate.keys()].some((crate) => !names.includes(crate) && hasFailed(crate));
    return reportOf(step, outcomeOf, didSucceed, hasStray);
  };
}

export async function cargo(step: ToolStep): Promise<ToolStart> {
  const { words, wantsReport } = step;
  const flags = words.slice(1, words.includes('--') ? words.indexOf('--') : undefined);
  // A value of the matrix may name crates, and the command then runs just those.
  if (flags.some((word) => /^(-p|--package)/.test(word))) return { args: [] };
  const args = await selection(step, flags);
  const verb = flags.find((word) => /^\w/.test(word));
  if ((verb !== 'test' && verb !== 'nextest') || hasFlag(flags, '--no-run')) return { args };
  // A run that stops at the first failure says nothing of the crates after it.
  if (!hasFlag(flags, '--no-fail-fast', '--fail-fast', '--max-fail')) args.push('--no-fail-fast');
  if (verb === 'nextest') {
    if (!step.whole && !hasFlag(flags, '--no-tests')) args.push('--no-tests=pass');
    return { args, report: wantsReport ? nextestReport(step, flags) : undefined };
  }
  if (!wantsReport || hasFlag(flags, '--message-format', '--quiet', '-q')) return { args };
  const output = new CargoOutput(step);
  return {
    args: [...args, '--message-format=json-render-diagnostics'],
    output,
    report: (didSucceed) => output.report(didSucceed),
  };
}
