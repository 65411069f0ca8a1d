import type { Suite } from '../../config/config.js';
import { messageOf } from '../../util/errors.js';
import { assertGlobs } from '../../util/glob/index.js';
import type { Tree } from '../../git/tree.js';
import type { Gap } from '../graph/kinds.js';
import { ecosystemOfSuite, isEcosystem } from './ecosystems.js';
import { addSuite } from './names.js';
import type { Provider, Snapshot, Survey } from '../provider.js';

export interface Surveys {
  tree: Tree;
  done: { provider: Provider; survey: Survey }[];
  failures: Gap[];
}

export function providerFailure({ id }: Pick<Provider, 'id'>, error: unknown): Gap {
  return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${messageOf(error)}` };
}

function withEcosystem({ id }: Provider, survey: Survey): Survey {
  return isEcosystem(id)
    ? { ...survey, packages: survey.packages.map((found) => ({ ...found, ecosystem: id })) }
    : survey;
}

export async function surveyAll(providers: readonly Provider[], snapshot: Snapshot): Promise<Surveys> {
  for (const provider of providers) provider.readAhead?.(snapshot)?.catch(() => {});
  const surveys: Surveys = { tree: snapshot.tree, done: [], failures: [] };
  for (const provider of providers) {
    try {
      const survey = await provider.survey(snapshot);
      for (const { files = [], inputs = [], exclude = [] } of Object.values(survey.suites))
        assertGlobs([...files, ...inputs, ...exclude]);
      surveys.done.push({ provider, survey: withEcosystem(provider, survey) });
    } catch (error) {
      surveys.failures.push(providerFailure(provider, error));
    }
  }
  return surveys;
}

export function discoveredSuites({ done }: Surveys): Record<string, Suite> {
  const suites: Record<string, Suite> = {};
  const packages = done.flatMap(({ survey }) => survey.packages);
  for (const {
    provider: { id },
    survey,
  } of done) {
    for (const [name, suite] of Object.entries(survey.suites)) {
      const isMistakable = suite.each === 'package' && isEcosystem(id) && ecosystemOfSuite(suite, packages) !== id;
      addSuite(suites, name, isMistakable ? { ...suite, ecosystem: id } : suite);
    }
  }
  return suites;
}

/** What the discovered suites may lack. */
export function discoveryGaps({ done, failures }: Surveys): Gap[] {
  return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}
