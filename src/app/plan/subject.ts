import { CONFIG_PATHS, EMPTY_CONFIG, withFootprints, type Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { canonicalJson } from '../../util/canonical.js';
import { once } from '../../util/collections.js';
import { ConfigError, unlessThrown } from '../../util/errors.js';
import { progress, withProgress } from '../../util/progress.js';
import { NO_FUNCTIONS, untestedIn, type ChangedFunctions, type Untested } from '../../core/passes/untested.js';
import type { Plan } from '../../core/plan/plan.js';
import { createPlan } from '../../core/plan/planner.js';
import type { KnownPasses } from '../../evidence/footprints/known.js';
import type { Gap } from '../../evidence/graph/kinds.js';
import { assembleEvidence, type Evidence, type EvidenceRequest } from '../../evidence/index.js';
import type { Base } from '../../git/base.js';
import type { Comparison } from '../../git/comparison.js';
import { readFindings, type Workspace } from './findings.js';

export interface Planned extends Evidence {
  plan: Plan;
  config: Config;
  base: Base;
  /** It reads the trees, which must still be there, and never fails. */
  changedFunctions?: () => Promise<ChangedFunctions>;
}

export interface Subject {
  comparison: Comparison;
  base: Base;
  /** The commit, or what stands for the working tree. */
  head: string;
  /** A config to use as if it were already merged. */
  config?: Config;
  /** Checks that are failing now. They need not exist any more. */
  failing?: readonly string[];
  /** Where other tools' findings are read. Without it, the plan does without them. */
  workspace?: Workspace;
  /** Earlier passes, which are read only if a plan must be made. `id` differs whenever they do. */
  passes?: { id: string; open: () => Promise<KnownPasses | undefined> };
}

const isConfigPath = (path: string): boolean => CONFIG_PATHS.some((candidate) => candidate === path);

/** The suites that a change of the config takes away or alters. Reviewers should see those. */
function suiteChanges(earlier: Config, later: Config): Gap[] {
  return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]): Gap[] => {
    const now = later.checks?.[name];
    if (now === undefined)
      return [{ code: 'suite-removed', detail: `This change removes the suite ${name} from the config.` }];
    return canonicalJson(now) === canonicalJson(suite)
      ? []
      : [{ code: 'suite-rewritten', detail: `This change rewrites the suite ${name}.` }];
  });
}

/** Checks come from the head, where they must run. Policy and trust come from the base, so no change loosens its own. */
async function configOf(comparison: Comparison): Promise<{ config: Config; gaps: Gap[] }> {
  const config = (await loadConfig(comparison.head)) ?? EMPTY_CONFIG;
  if (!comparison.differences.some(({ path }) => isConfigPath(path))) return { config, gaps: [] };
  // The change may be the one that repairs it, and runs in full anyway.
  const earlier = (await unlessThrown(ConfigError, loadConfig(comparison.base()))) ?? EMPTY_CONFIG;
  // The base's rules may name components that only the base declares.
  const components = earlier.components ? { ...earlier.components, ...config.components } : config.components;
  return {
    config: { ...config, components, policy: earlier.policy, trust: earlier.trust },
    gaps: suiteChanges(earlier, config),
  };
}

type GraphOptions = Pick<EvidenceRequest, 'includeDeferred' | 'providers'>;

export async function subjectEvidence(subject: Subject, options: GraphOptions = {}): Promise<Omit<Planned, 'plan'>> {
  const { comparison, base, head, config: given, failing = [], workspace } = subject;
  const { config, gaps } = given ? { config: given, gaps: [] as Gap[] } : await configOf(comparison);
  const [baseCommit = null] = base.commits;
  if (baseCommit === null) gaps.push({ code: 'no-base', detail: `There is no base to compare with: ${base.why}.` });
  const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
  const evidence = await assembleEvidence({
    ...readFindings(config.findings, { ...comparison, differences }, workspace),
    base: baseCommit,
    head,
    config,
    gaps,
    passes: await subject.passes?.open(),
    ...options,
  });
  const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
  const input = { ...evidence.input, failing: failing.filter((id) => checks.has(id)) };
  return { ...evidence, input, config, base };
}

export function planSubject(subject: Subject): Promise<Planned> {
  return withProgress(async () => {
    const passes = subject.passes && { ...subject.passes, open: once(subject.passes.open) };
    const evidence = await subjectEvidence({ ...subject, passes });
    const changedFunctions = async (): Promise<ChangedFunctions> => {
      if (Object.values(evidence.suites).every((suite) => withFootprints(evidence.config, suite).footprints === false))
        return NO_FUNCTIONS;
      const found = await import(/* webpackChunkName: 'passes' */ '../../evidence/footprints/functions/changed.js');
      return found.findChangedFunctions(evidence.input, subject.comparison, await passes?.open());
    };
    progress('Selecting checks');
    return {
      ...evidence,
      plan: createPlan(evidence.input),
      changedFunctions: () => changedFunctions().catch(() => NO_FUNCTIONS),
    };
  });
}

/** With what passes show before anything runs. Without them, no function is looked at. */
export async function planWithUntested(subject: Subject): Promise<Planned & { untested: Untested[] }> {
  const planned = await planSubject(subject);
  const changed = subject.passes && (await planned.changedFunctions?.());
  return { ...planned, untested: changed ? untestedIn(changed) : [] };
}
