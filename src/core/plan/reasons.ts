import { listOf, placeOf, plural } from '../../util/words.js';
import type { Assessment, Boundary, ChangedPath, Check, HeldPass, SeenUse } from './input.js';
import type { ChainStep, MatchedRule, Reason, SelectionCode, SkipCode, Widening } from './plan.js';

/** All that bears on one check's fate. */
export interface CheckState {
  check: Check;
  assessment: Assessment;
  boundaries: Boundary[];
  chain: ChainStep[] | undefined;
  /** The nearest changed file that it depends on, where that file's edit does not reach it. */
  sameCode?: ChangedPath;
  failing: boolean;
  pass?: HeldPass;
  touch?: SeenUse;
}

export function describeStep(step: ChainStep): string {
  return placeOf(step.label ?? step.node, step.line);
}

/** "a → b:3 → c:1", with the middle of a long chain left out. */
function describeChain(chain: readonly ChainStep[]): string {
  const length = chain.reduce((steps, { omitted = 1 }) => steps + omitted, 0);
  const shown =
    length > 6
      ? [...chain.slice(0, 3).map(describeStep), `(${length - 5} more)`, ...chain.slice(-2).map(describeStep)]
      : chain.map(describeStep);
  return shown.join(' → ');
}

function describeBoundary({ path, line, detail }: Boundary): string {
  return `${placeOf(path, line)} ${detail}`;
}

function impactReasons({ check, chain, touch }: CheckState): Reason<SelectionCode>[] {
  if (chain?.length === 1 && chain[0]?.node === check.path)
    return [{ code: 'changed', detail: `${check.path} changed` }];
  const details = [
    touch && `${touch.detail} (${placeOf(touch.path, touch.line)})`,
    chain && (chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain)),
  ];
  return details.flatMap((detail) => (detail ? [{ code: 'reached', detail }] : []));
}

function safetyReasons({ assessment, boundaries }: CheckState): Reason<SelectionCode>[] {
  switch (assessment.status) {
    case 'COMPLETE_FOR_CHECK':
    case 'COMPLETE_WITH_DECLARED_BOUNDARIES':
      return [];
    case 'OPAQUE_BOUNDARY': {
      const open = boundaries.filter(({ state }) => state === 'open').map(describeBoundary);
      const details = open.length > 0 ? open : ['it depends on something that cannot be traced'];
      return details.map((detail) => ({ code: 'open-boundary', detail }));
    }
    case 'INCOMPLETE':
      return [{ code: 'incomplete', detail: 'only some of its dependencies are known' }];
    case 'UNKNOWN':
      return [{ code: 'incomplete', detail: 'its dependencies are not known' }];
  }
}

/** Why the check must run; empty when it need not. */
export function selectionReasons(
  state: CheckState,
  rules: readonly MatchedRule[],
  widenings: readonly Widening[],
): Reason<SelectionCode>[] {
  const reasons = impactReasons(state);
  if (state.failing) reasons.push({ code: 'failing', detail: 'it is failing now' });
  reasons.push(...safetyReasons(state));
  for (const rule of rules) {
    const tags = rule.require?.filter((tag) => state.check.tags?.includes(tag)) ?? [];
    if (tags.length > 0)
      reasons.push({ code: 'required', detail: `the rule ${rule.id} requires ${listOf(tags)}: ${rule.detail}` });
  }
  const [first] = widenings;
  if (first) {
    const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : '';
    reasons.push({ code: 'full-run', detail: `${first.detail}${others}` });
  }
  return reasons;
}

function groundOf({ assessment, sameCode }: CheckState): Reason<SkipCode> {
  const evidence = `(evidence: ${assessment.providers.join(', ')})`;
  if (!sameCode) return { code: 'not-reached', detail: `nothing that it depends on changed ${evidence}` };
  const what = sameCode.edit === 'types' ? 'comments or types' : 'comments or layout';
  return {
    code: 'same-code',
    detail: `only ${what} changed in ${sameCode.path}, and no code that it runs ${evidence}`,
  };
}

function assumptionsOf({ boundaries }: CheckState): Reason<SkipCode>[] {
  return boundaries.map((boundary) => ({
    code: boundary.state === 'declared' ? 'declared-boundary' : 'assumption',
    detail: describeBoundary(boundary),
  }));
}

/** Whether the check's pass answers all of these reasons to run it. */
export function isExcused({ pass }: CheckState, reasons: readonly Reason<SelectionCode>[]): boolean {
  const isAnswered = ({ code }: Reason<SelectionCode>): boolean =>
    code === 'changed' || code === 'reached' || code === 'full-run' || (code === 'open-boundary' && !!pass?.footprint);
  return pass !== undefined && reasons.every(isAnswered);
}

/** A footprint shows what happened at a boundary, where the graph can only assume it. */
export function passReasons(state: CheckState, { code, commit, isEdited, footprint }: HeldPass): Reason<SkipCode>[] {
  const passed = `passed at ${commit.slice(0, 7)}${isEdited ? ' with uncommitted edits' : ''}`;
  const same =
    code === 'footprint-unchanged' && footprint
      ? `none of its ${plural(footprint.functions, 'function')} and ${plural(footprint.files, 'file')} has changed`
      : 'nothing that it depends on has changed since';
  return [{ code, detail: `${passed}, and ${same}` }, ...(footprint ? [] : assumptionsOf(state))];
}

/** The evidence for a skip, then each assumption that it rests on. */
export function skipReasons(state: CheckState, changedPaths: number): Reason<SkipCode>[] {
  if (changedPaths === 0) return [{ code: 'no-change', detail: 'nothing changed' }];
  return [groundOf(state), ...assumptionsOf(state)];
}
