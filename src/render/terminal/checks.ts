// Why single checks run or not, step by step.
import type { SelectedCheck, SkippedCheck } from '../../core/plan/plan.js';
import { describeStep } from '../../core/plan/reasons.js';
import { plainText } from '../escape.js';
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

export function renderChecks(
  selected: readonly SelectedCheck[],
  skipped: readonly SkippedCheck[],
  options: TerminalOptions,
): string {
  const blocks = [
    ...selected.map((check) => checkDetails(check, options.colors.cyan('is selected'), options)),
    ...skipped.map((check) => checkDetails(check, options.colors.green('is skipped'), options)),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
