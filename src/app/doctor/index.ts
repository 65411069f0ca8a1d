// Looks over the config, the workflows and the ledger. It writes nothing.
import { ranked, DOCTOR_SCHEMA, type Diagnosis } from './finding.js';
import { withSubject } from '../plan/checkout.js';
import type { PlanOptions } from '../plan/options.js';
import { statusUnder } from '../status/index.js';
import { assumedBoundaries, openBoundaries } from './boundaries.js';
import { catalogFindings } from './catalog.js';
import { examine } from './examination.js';
import { unmatchedGlobs } from './globs.js';
import { readinessAdvice } from './readiness.js';
import { fullRules } from './rules.js';
import { unaccountedPaths } from './unaccounted.js';
import { workflowFindings } from './workflows/index.js';

export async function doctor(options: PlanOptions, warn: (message: string) => void): Promise<Diagnosis> {
  return withSubject(
    options,
    async (subject) => {
      const examination = await examine(subject, options);
      const snapshot = await statusUnder(
        { config: examination.config, paths: subject.comparison.head.paths },
        options,
        warn,
      );
      const findings = [
        ...workflowFindings(examination),
        ...unmatchedGlobs(examination),
        ...catalogFindings(examination),
        ...openBoundaries(examination),
        ...assumedBoundaries(examination),
        ...unaccountedPaths(examination),
        ...fullRules(examination),
        ...readinessAdvice(examination, snapshot),
      ];
      return { schema: DOCTOR_SCHEMA, recentCommits: examination.recent.length, findings: ranked(findings) };
    },
    [],
  );
}
