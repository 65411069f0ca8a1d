// Looks over the config, the workflows and the ledger. It writes nothing.
import { ranked, DOCTOR_SCHEMA, type Diagnosis } from './finding.js';
import { withSubject } from '../plan/checkout.js';
import type { PlanOptions } from '../plan/options.js';
import { standingUnder } from '../status/index.js';
import { assumedBoundaries, openBoundaries } from './boundaries.js';
import { catalogFindings } from './catalog.js';
import { examine } from './context.js';
import { footprintFindings } from './footprints.js';
import { withGains } from './gains.js';
import { unmatchedGlobs } from './globs.js';
import { unreadLanguageFindings } from './languages.js';
import { largePlans } from './large-plans.js';
import { readinessAdvice } from './readiness.js';
import { fullRules } from './rules.js';
import { unaccountedPaths } from './unaccounted.js';
import { workflowFindings } from './workflows/index.js';

export async function doctor(options: PlanOptions, warn: (message: string) => void): Promise<Diagnosis> {
  return withSubject(
    options,
    async (subject) => {
      const context = await examine(subject, options);
      const { status: snapshot } = await standingUnder(
        { config: context.config, paths: subject.comparison.head.paths },
        options,
        warn,
      );
      const { findings: costs, ...measured } = await withGains(context, [
        ...openBoundaries(context),
        ...assumedBoundaries(context),
        ...unaccountedPaths(context),
        ...fullRules(context),
      ]);
      const findings = [
        ...workflowFindings(context),
        ...unmatchedGlobs(context),
        ...catalogFindings(context),
        ...unreadLanguageFindings(context),
        ...costs,
        ...(await largePlans(context, costs)),
        ...footprintFindings(context),
        ...readinessAdvice(context, snapshot),
      ];
      const { recent, replayed } = context;
      const supposedEdits = replayed === recent ? undefined : replayed.length;
      return {
        schema: DOCTOR_SCHEMA,
        recentCommits: recent.length,
        supposedEdits,
        ...measured,
        findings: ranked(findings),
      };
    },
    [],
  );
}
