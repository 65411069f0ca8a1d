import type { Ecosystem } from '../../../config/config.js';
import { lineOf } from '../ci/roles.js';
import type { Started } from '../ci/task.js';

const TESTS: [Ecosystem, RegExp, without: RegExp][] = [
  ['go', /^(go( -C \S+)? test|(go (run|tool) )?\S*gotestsum\S*)( |$)/, / -(c|list|fuzz)\b| -run[= ]\^?\$( |$)/],
  [
    'cargo',
    /^cargo( \S+)*? (test|t|nextest run|llvm-cov(?! report| clean))( |$)/,
    / --no-run\b|^cargo (install|binstall)/,
  ],
  [
    'jvm',
    /^mvnw?(\.cmd)?( .*)? (test|verify|package|install|integration-test)( |$)/,
    / -D ?(skipTests|maven\.test\.skip)(=true)?( |$)/,
  ],
  [
    'jvm',
    /^gradlew?(\.bat)?( .*)? (\S*:)?(build|check|test\w*|\w+Test)( |$)/,
    / (-x|--exclude-task) (test|check)( |$)/,
  ],
];

/** Whose packages a command tests, if it is one of Go, Cargo, Maven or Gradle that does. */
export function compiledTests(command: Started): Ecosystem | undefined {
  const line = lineOf(command);
  return TESTS.find(([, tests, without]) => tests.test(line) && !without.test(line))?.[0];
}
