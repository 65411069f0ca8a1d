// Whether filters decide that a job runs, and what its conditions become once the plan does.
import { unique } from '../../util/collections.js';
import { listOf } from '../../util/words.js';
import { parseCondition, rewritten, termsOf, type Condition } from './conditions.js';
import type { Filter } from './filters.js';
import type { Outputs, Scope } from './outputs.js';
import { isSetupStep, stepsOf, text, type Fields } from '../workflows/read.js';

export interface Guard {
  filters: Filter[];
  /** The job's new `if`, given the expression that says whether its suite must run. */
  condition(mustRun: string): string;
  /** The steps whose own `if` the job's takes the place of. */
  steps: Fields[];
}

/** Terms that hold in a run where nothing has gone wrong. */
export function healthyValue(term: string): boolean | undefined {
  const shape = term.replaceAll(' ', '').toLowerCase();
  if (/^(true|always\(\)|success\(\))$|\.result(=='success'|!='(failure|cancelled)')$/.test(shape)) return true;
  return /^(false|cancelled\(\)|failure\(\))$|^contains\(needs\.\*\.result,'(failure|cancelled)'\)$/.test(shape)
    ? false
    : undefined;
}

export function isDelivery(id: string, job: Fields): boolean {
  return job['environment'] !== undefined || /deploy|publish|release/i.test(id);
}

/** The filters that a condition asks for, or why it is more than such a question. */
function filtersIn(outputs: Outputs, scope: Scope, condition: Condition): Filter[] | string {
  const filters: Filter[] = [];
  for (const { text: term, isNegated } of termsOf(condition)) {
    const meaning = outputs.meaningOf(scope, term);
    if (!meaning) continue;
    if (meaning.says === 'other') return `\`${term}\` does not simply ask whether a filter matches`;
    if (isNegated === (meaning.says === 'matches')) return 'it runs when a filter does not match';
    filters.push(...meaning.filters);
  }
  return unique(filters);
}

/** For a job that always starts, and whose steps each ask a filter. */
function stepGuards(outputs: Outputs, scope: Scope): Pick<Guard, 'filters' | 'steps'> | string | undefined {
  const asks = (step: Fields): boolean =>
    termsOf(parseCondition(text(step['if']))).some((term) => outputs.meaningOf(scope, term.text));
  const steps = stepsOf(scope.job).filter(asks);
  if (steps.length === 0) return undefined;
  if (stepsOf(scope.job).some((step) => !steps.includes(step) && !isSetupStep(step)))
    return 'filters guard only some of its steps, and Alibi decides for whole jobs';
  const filters: Filter[] = [];
  for (const condition of steps.map((step) => parseCondition(text(step['if'])))) {
    const found = filtersIn(outputs, scope, condition);
    if (typeof found === 'string') return found;
    if (!termsOf(condition).every((term) => outputs.meaningOf(scope, term.text)))
      return 'its steps ask for more than filters, and Alibi decides for whole jobs';
    filters.push(...found);
  }
  return { filters: unique(filters), steps };
}

/** Undefined for a job that has nothing to do with filters; else its guard, or why it cannot be a suite. */
export function guardOf(outputs: Outputs, scope: Scope): Guard | string | undefined {
  const { if: written, outputs: _handedOn, steps: _steps, ...settings } = scope.job;
  const others = JSON.stringify([settings, stepsOf(scope.job).map(({ if: _condition, ...step }) => step)]);
  const condition = parseCondition(text(written) || 'true');
  const own = filtersIn(outputs, scope, condition);
  const taken = outputs.outputsIn(scope, others);
  if (taken.some(({ kind }) => kind === 'names')) return 'it is built from the list of filters that match';
  if (taken.length > 0)
    return `it is handed an output of ${listOf(unique(taken.flatMap(({ filters }) => filters.map(({ name }) => name)))) || 'a filter'}, such as its list of files`;
  if (typeof own === 'string') return own;
  const found = own.length > 0 ? { filters: own, steps: [] } : stepGuards(outputs, scope);
  if (typeof found !== 'object') return found;

  const saysOf = (term: string): string | undefined => outputs.meaningOf(scope, term)?.says;
  return {
    ...found,
    condition(mustRun) {
      const replace = (term: string): string =>
        saysOf(term) === undefined ? term : saysOf(term) === 'matches' ? mustRun : `!(${mustRun})`;
      // Read again, so that brackets which are not needed go.
      if (own.length > 0) return rewritten(parseCondition(rewritten(condition, replace)), (term) => term);
      const guard: Condition = { kind: 'term', text: mustRun };
      return rewritten(text(written) ? { kind: '&&', parts: [condition, guard] } : guard, replace);
    },
  };
}
