import { parseCondition, valueOf } from '../../../config/paths-filter/conditions.js';
import { tableAt } from '../../../util/formats/tables.js';
import { text, type Fields } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import { CHECKING, finding, inJob, jobsWith, outputsRead, usesOf, type AlibiWorkflow } from './uses.js';

/** Whether the condition is false when the plan leaves the matrix empty. The bare text "false" counts as true. */
function isGuarded(workflow: AlibiWorkflow, job: Fields, source: string): boolean {
  const whenEmpty = (term: string): boolean | undefined => {
    const read = outputsRead(workflow, term);
    // `any` speaks for all suites together, so it does not guard the matrix of one.
    const isGuard = read.includes('run') || read.includes(source) || (read.includes('any') && source === 'matrix');
    if (!isGuard) return undefined;
    return /^[\w.-]+$/.test(term) || /== ?'false'|!= ?'true'/.test(term);
  };
  return valueOf(parseCondition(text(job['if'])), whenEmpty) === false;
}

function guardEntry(workflow: AlibiWorkflow, id: string, job: Fields, source: string): object | undefined {
  const [planner] = usesOf(workflow, 'plan');
  const written = text(tableAt(job['strategy'])['matrix']);
  const suite = /\)\s*(\.[\w-]+|\['[\w-]+'\])/.exec(written)?.[1];
  if (!planner?.stepId || (source === 'matrices' && suite === undefined)) return undefined;
  const [output, guard] =
    source === 'matrix'
      ? ['any', `needs.${planner.jobId}.outputs.any == 'true'`]
      : ['run', `fromJSON(needs.${planner.jobId}.outputs.run)${suite}`];
  const own = text(job['if'])
    .trim()
    .replace(/^\$\{\{(.*)\}\}$/s, '$1')
    .trim();
  const isHandedOn = outputsRead(workflow, `needs.${planner.jobId}.outputs.${output}`).includes(output);
  const outputs = { [output]: `\${{ steps.${planner.stepId}.outputs.${output} }}` };
  return {
    jobs: { ...(!isHandedOn && { [planner.jobId]: { outputs } }), [id]: { if: own ? `(${own}) && ${guard}` : guard } },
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
