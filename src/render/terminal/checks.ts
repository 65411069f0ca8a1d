// Why single checks run or not, step by step.
import type { CheckDependencies } from '../../core/graph/digest.js';
import type { SelectedCheck, SkippedCheck } from '../../core/plan/plan.js';
import { describeStep } from '../../core/plan/reasons.js';
import { plural } from '../../util/words.js';
import { plainText } from '../escape.js';
import { shortId } from '../phrases.js';
import { passLines, type NewestPass } from './function.js';
import type { TerminalOptions } from './options.js';

function checkDetails(check: SelectedCheck | SkippedCheck, verdict: string, { colors }: TerminalOptions): string[] {
  const chain = 'chain' in check ? (check.chain ?? []) : [];
  const steps = chain.map((step, index) =>
    index === 0
      ? `${describeStep(step)} changed`
      : `${describeStep(step)} ${step.kind} ${describeStep({ ...chain[index - 1], node: chain[index - 1]?.node ?? '', line: undefined })}`,
  );
  return [
    `${colors.bold(plainText(check.id))} ${verdict} ${colors.dim(`(${check.completeness})`)}`,
    ...steps.map((step, index) => `  ${colors.dim(index === 0 ? '•' : '↳')} ${plainText(step)}`),
    ...check.reasons
      .filter(({ code }) => code !== 'reached' && code !== 'changed')
      .map(({ code, detail }) => `  ${colors.dim('•')} ${plainText(detail)} ${colors.dim(`[${code}]`)}`),
  ];
}

function dependencyLines({ digest, files, parts = [] }: CheckDependencies, options: TerminalOptions): string[] {
  if (!files) return [];
  const { colors, all } = options;
  const counts = [plural(files.length, 'file'), ...(parts.length > 0 ? [plural(parts.length, 'other input')] : [])];
  return [
    `  It depends on ${counts.join(' and ')} ${colors.dim(`(${digest ? `digest ${shortId(digest)}` : 'and more that is not known'}${all ? '' : '; --all lists them'})`)}`,
    ...(all ? [...files, ...parts].map((name) => `    ${plainText(name)}`) : []),
  ];
}

export interface CheckAnswers {
  selected: SelectedCheck[];
  skipped: SkippedCheck[];
  dependencies: CheckDependencies[];
  passes: NewestPass[];
}

export function renderChecks(
  { selected, skipped, dependencies, passes }: CheckAnswers,
  options: TerminalOptions,
): string {
  const passOf = new Map(passes.map((pass) => [pass.check, pass]));
  const dependenciesOf = new Map(dependencies.map((each) => [each.check, each]));
  const block = (check: SelectedCheck | SkippedCheck, verdict: string): string => {
    const [pass, own] = [passOf.get(check.id), dependenciesOf.get(check.id)];
    return [
      ...checkDetails(check, verdict, options),
      ...(own ? dependencyLines(own, options) : []),
      ...(pass ? passLines(pass, options, selected.length + skipped.length === 1) : []),
    ].join('\n');
  };
  const blocks = [
    ...selected.map((check) => block(check, options.colors.cyan('is selected'))),
    ...skipped.map((check) => block(check, options.colors.green('is skipped'))),
  ];
  return `${blocks.join('\n\n')}\n`;
}
