// What the config lets a class do, however ready or guarded it is.
import type { TouchedClass } from '../dispatch/dispatch.js';
import { allowanceOf, type GuardStanding } from './guards.js';
import type { Readiness } from './readiness.js';
import { withDefaults, type Trust } from './settings.js';

export interface Terms {
  trust: Trust | undefined;
  /** The config declares the suites. A discovered catalog never goes past shadow. */
  isDeclared: boolean;
}

/** Why the config keeps a class in full runs, however ready it is. */
export function ceilingOver({ id, risk }: TouchedClass, { trust, isDeclared }: Terms): string | undefined {
  const { stage } = withDefaults(trust);
  if (risk === 'critical') return `the class ${id} is critical`;
  if (stage === 'observe' || stage === 'shadow') return `\`trust.stage\` is ${stage}`;
  if (!isDeclared) return 'the suites are discovered, and not declared under `checks`';
  return stage === 'trusted-bounded' && risk !== 'low' ? `the class ${id} is not of low risk` : undefined;
}

export function withAllowance(readiness: Readiness, guard: GuardStanding | undefined, terms: Terms): Readiness {
  const allowedBy = ceilingOver(readiness, terms) === undefined ? allowanceOf(readiness, guard) : undefined;
  return allowedBy ? { ...readiness, allowedBy } : readiness;
}
