import { EMPTY_SURVEY } from '../../catalog/empty-survey.js';
import type { Provider } from '../../provider.js';

const isBuildFile = (path: string): boolean => ['pom.xml', '.gradle', '.gradle.kts'].some((end) => path.endsWith(end));

/** Maven and Gradle, by module. */
export const jvm: Provider = {
  id: 'jvm',
  version: '2',
  survey: async ({ comparison }) =>
    comparison.head.paths.some(isBuildFile) ? (await import('./survey.js')).survey(comparison) : EMPTY_SURVEY,
};
