// Which tests have no footprint that can narrow them, and why.
import { withFootprints } from '../../config/config.js';
import { PASS_DAYS } from '../../core/passes/passes.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Check } from '../../core/plan/input.js';
import { isTraceable } from '../../run/trace/passed.js';
import { groupBy } from '../../util/collections.js';
import { listOf, plural } from '../../util/words.js';
import type { DoctorContext } from './context.js';
import type { Finding } from './finding.js';

interface Lack {
  code: string;
  why: string;
  advice: string;
}

const STATIC = 'The graph decides for them, and a pass still counts while nothing that they depend on changes.';

function lacksOf({ config, suites, passes }: DoctorContext, check: Check): Lack[] {
  const { id, path, suite: name } = check;
  const suite = suites[name];
  if (!suite) return [];
  if (withFootprints(config, suite).footprints === false)
    return [
      {
        code: 'footprints-off',
        why: 'the config has `footprints: false`',
        advice: 'Remove that to select them by function.',
      },
    ];
  if (suite.run === undefined || path === undefined || !isTraceable(check)) {
    const why =
      suite.run === undefined
        ? 'Alibi does not start the command of their job, so it cannot trace it'
        : 'only JavaScript and Python test files have a tracer';
    const files = "If the command runs such files, list them under the suite's `files`.";
    return [
      { code: 'no-tracer', why, advice: suite.run !== undefined && path === undefined ? `${STATIC} ${files}` : STATIC },
    ];
  }
  const pass = passes.jobs.find((job) => job.passes.has(id))?.passes.get(id);
  if (pass?.footprint) {
    const advice = `${STATIC} \`alibi trace\` names what it was. Moving it to a test file of its own frees the rest.`;
    return pass.footprint.unseen.map((what) => ({ code: 'partial-footprint', why: `each ${what}`, advice }));
  }
  if (pass?.whyNot !== undefined)
    return [
      { code: 'tracer-refused', why: pass.whyNot, advice: `${STATIC} \`alibi trace\` gives the tracer's own words.` },
    ];
  if (passes.failures.has(id))
    return [{ code: 'not-traced', why: 'a test that fails leaves none', advice: 'Mend them, and run `alibi trace`.' }];
  const advice = 'Run `alibi trace`, and plans here select by function. Runs on GitHub record their own.';
  return [{ code: 'not-traced', why: `no run here has traced them in the last ${PASS_DAYS} days`, advice }];
}

export function footprintFindings(context: DoctorContext): Finding[] {
  const tests = context.input.catalog.checks.filter(runsTests);
  const bySuite = groupBy(tests, ({ suite }) => suite);
  const lacking = tests.flatMap((check) => lacksOf(context, check).map((lack) => ({ check, ...lack })));
  return [...groupBy(lacking, ({ why, advice }) => `${why} ${advice}`).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((alike) =>
      alike.slice(0, 1).map(({ code, why, advice }): Finding => {
        const suites = [...groupBy(alike, ({ check }) => check.suite)];
        const what = code === 'partial-footprint' ? 'no usable footprint' : 'no footprint';
        const isOne = alike.length === 1;
        const cause = isOne ? why.replace(/^each /, 'it ').replace(' them ', ' it ') : why;
        return {
          code,
          severity: 'advice',
          area: 'footprints',
          title: `${plural(alike.length, 'check')} of ${listOf(suites.map(([name]) => name))} ${isOne ? 'has' : 'have'} ${what}: ${cause}`,
          details: suites.map(([name, own]) => {
            const all = bySuite.get(name)?.length ?? 0;
            const named = listOf(own.map(({ check }) => check.path ?? check.id));
            return `${name}: ${own.length} of ${plural(all, 'check')}${own.length < all ? ` (${named})` : ''}`;
          }),
          fix: { advice },
        };
      }),
    );
}
