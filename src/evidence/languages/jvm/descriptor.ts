import type { Descriptor } from '../descriptor.js';

const isBuildFile = (path: string): boolean =>
  path.endsWith('pom.xml') || path.endsWith('.gradle') || path.endsWith('.gradle.kts');

/** Maven and Gradle, by module. */
export const jvm: Descriptor = {
  id: 'jvm',
  version: '5',
  rank: 5,
  extensions: ['.java', '.kt', '.scala', '.groovy'],
  programs: { interpreters: ['java'], packageTools: ['mvn[wd]?', 'gradlew?'], otherTools: [] },
  manifests: ['pom.xml', '*.gradle', '*.gradle.kts'],
  packageMarkers: ['pom.xml'],
  isUsedIn: ({ paths }) => paths.some(isBuildFile),
  load: () => import(/* webpackChunkName: 'compiled' */ './index.js'),
};
