import { DEFAULT_INERT, type Config } from '../../config/config.js';
import { matcher } from '../../util/glob/index.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Check } from '../../core/plan/input.js';
import type { PathKind } from '../../core/trust/tallies.js';
import { isTestSide } from '../../evidence/files/test-side.js';

/** Prose is what the policy calls inert. `checks` name the tests whose paths do not show what they are. */
export function pathKinds({ policy }: Config, checks: readonly Check[] = []): PathKind {
  const isInert = matcher(policy?.inert ?? DEFAULT_INERT);
  const tests = new Set(checks.filter(runsTests).map(({ path }) => path));
  return (path) => (tests.has(path) || isTestSide(path) ? 'test' : isInert(path) ? 'prose' : 'code');
}
