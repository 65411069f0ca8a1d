import type { Dispatch } from '../../core/dispatch/dispatch.js';
import type { Untested } from '../../core/passes/untested.js';
import type { Plan } from '../../core/plan/plan.js';
import type { TrustSnapshot } from '../../core/trust/snapshot.js';
import { code, sentence } from '../escape.js';
import { blocks, collapsed, fitting, SUMMARY_LIMIT } from './blocks.js';
import { planSections, untestedSection } from './plan-sections.js';
import { earlierFailureSection } from './open-failures.js';
import { planVerdict } from '../causes.js';
import { headline, shortId } from '../phrases.js';
import { readinessTable } from './readiness.js';

/** The summary of the job that planned. */
export function renderPlanSummary(
  plan: Plan,
  dispatch: Dispatch,
  snapshot: TrustSnapshot,
  untested?: readonly Untested[],
): string {
  return fitting(SUMMARY_LIMIT, [200, 25], (most) =>
    blocks([
      `### Alibi: ${headline(plan)}`,
      `${sentence(planVerdict(plan))} ${sentence(dispatch.why)}`,
      untestedSection(untested, most),
      collapsed('Statistics', readinessTable(snapshot.readiness, most)),
      earlierFailureSection({ snapshot }, most),
      ...planSections({ plan, dispatch, snapshot }, most),
      `<sub>commit ${code(shortId(dispatch.commit))} · plan ${code(shortId(plan.id))} · ${code(plan.state)}</sub>\n`,
    ]),
  );
}
