import { parseCondition, valueOf } from '../../../config/paths-filter/conditions.js';
import { tableAt } from '../../../util/formats/tables.js';
import { text, type Fields } from '../../../config/workflows/read.js';
import { suiteQuestions, unlessSkipped } from '../../../config/workflows/run-output.js';
import type { Finding } from '../finding.js';
import { CHECKING, finding, inJob, jobsWith, outputsRead, usesOf, type AlibiWorkflow } from './uses.js';

/** Whether the condition is false when the plan leaves the matrix empty. The bare text "false" counts as true. */
function isGuarded(workflow: AlibiWorkflow, job: Fields, source: string): boolean {
  const whenEmpty = (term: string): boolean | undefined => {
    const read = outputsRead(workflow, term);
    // `any` speaks for all suites together, so it does not guard the matrix of one.
    const isGuard = read.includes('run') || read.includes(source) || (read.includes('any') && source === 'matrix');
    if (!isGuard) return undefined;
    if (suiteQuestions(term).some(({ sought }) => sought === false)) return !/== ?false|!= ?true/.test(term);
    return /^[\w.-]+$/.test(term) || /== ?'false'|!= ?'true'/.test(term);
  };
  return valueOf(parseCondition(text(job['if'])), whenEmpty) === false;
}

function guardEntry(workflow: AlibiWorkflow, id: string, job: Fields, source: string): object | undefined {
  const [planner] = usesOf(workflow, 'plan');
  const written = text(tableAt(job['strategy'])['matrix']);
  const suite = suiteQuestions(written)[0]?.suite;
  if (!planner?.stepId || (source === 'matrices' && suite === undefined)) return undefined;
  const [output, guard] =
    source === 'matrix'
      ? ['any', `needs.${planner.jobId}.outputs.any == 'true'`]
      : ['run', unlessSkipped(`needs.${planner.jobId}.outputs.run`, suite ?? '')];
  const own = text(job['if'])
    .trim()
    .replace(/^\$\{\{(.*)\}\}$/s, '$1')
    .trim();
  const isHandedOn = outputsRead(workflow, `needs.${planner.jobId}.outputs.${output}`).includes(output);
  const outputs = { [output]: `\${{ steps.${planner.stepId}.outputs.${output} }}` };
  // An `if` needs the braces before a `!`.
  const alone = guard.startsWith('!') ? `\${{ ${guard} }}` : guard;
  return {
    jobs: { ...(!isHandedOn && { [planner.jobId]: { outputs } }), [id]: { if: own ? `(${own}) && ${guard}` : alone } },
  };
}

export function* matrixFindings(workflow: AlibiWorkflow, suiteJobs: readonly string[]): Generator<Finding> {
  const runners = [...suiteJobs, ...jobsWith(workflow, ...CHECKING)];
  for (const [id, job] of workflow.jobs) {
    const { matrix, 'fail-fast': failFast = true } = tableAt(job['strategy']);
    const source = outputsRead(workflow, matrix).find((name) => name === 'matrix' || name === 'matrices');
    if (matrix === undefined || (source === undefined && !runners.includes(id))) continue;
    if (text(failFast) === 'true') {
      const why = 'One failure would cancel the other jobs, and an unfinished run can show no miss.';
      yield finding(
        workflow,
        'fail-fast',
        `the job ${id} has fail-fast on`,
        why,
        inJob(id, { strategy: { 'fail-fast': false } }),
      );
    }
    if (source !== undefined && !isGuarded(workflow, job, source)) {
      const why = `GitHub fails a job whose matrix is empty. Guard it with the output \`${source === 'matrix' ? 'any' : 'run'}\`.`;
      const title = `the job ${id} would start when the plan leaves its matrix empty`;
      yield finding(workflow, 'unguarded-matrix', title, why, guardEntry(workflow, id, job, source));
    }
  }
}
