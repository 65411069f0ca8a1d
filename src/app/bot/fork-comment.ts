// Posts the comment that a fork's own run may not. Nothing of the fork's is checked out or run.
import { InvalidEvidenceError } from '../../util/errors.js';
import { readPlanned, verifyBundle } from '../../core/compare/bundle.js';
import { jobErrors, notVerified } from '../../core/compare/gate.js';
import { untestedIn } from '../../core/passes/untested.js';
import { Api, CALLS_FOR_A_CHANGE, type Access } from '../../github/client.js';
import { COMMENT_LIMIT, postComment } from '../../github/comment.js';
import type { WorkflowEvent } from '../../github/event.js';
import { pullsAt } from '../../github/workflow-runs.js';
import { renderComment, type CommentData } from '../../render/markdown/comment.js';
import { ArtifactClient } from '../../store/artifact-client.js';
import { newestOf, plannedIn, unlessInvalid } from './run-evidence.js';

const NOTICE = "\n<sub>A fork's code made this run's evidence. Go by the required check.</sub>\n";

async function evidenceOf(
  client: ArtifactClient,
  runId: number,
  runs: string,
): Promise<Pick<CommentData, 'evidence' | 'links'>> {
  const artifacts = await client.ofRun(runId);
  const bundle = await newestOf(client, artifacts, 'observation');
  if (!bundle) return {};
  const { observation, problems, results } = verifyBundle(bundle.files);
  if (!observation) throw new InvalidEvidenceError(problems.join(' '));
  const planned = await plannedIn(client, artifacts);
  // The only links are to this repository's runs.
  const snapshot = planned && {
    ...planned.snapshot,
    open: planned.snapshot.open.map((open) => ({ ...open, ref: open.ref?.startsWith(runs) ? open.ref : undefined })),
  };
  return {
    evidence: {
      ...readPlanned(bundle.files),
      observation,
      results,
      snapshot,
      untested: planned && untestedIn(planned.changed),
    },
    links: { run: `${runs}${runId}`, evidence: `${runs}${runId}/artifacts/${bundle.id}` },
  };
}

/** `runs` is what the links to this repository's runs begin with. Returns what it did, for the log. */
export async function commentForFork({ payload }: WorkflowEvent, access: Access, runs: string): Promise<string> {
  const { workflow_run: run, repository } = payload;
  if (payload.action !== 'completed' || run?.event !== 'pull_request' || repository?.id === undefined)
    return "Nothing to do: this is not the end of a pull request's run.";
  const { id, run_attempt: attempt, head_repository: fork, conclusion } = run;
  if (fork.id === repository.id) return "Nothing to do: the repository's own runs comment by themselves.";
  if (conclusion === 'skipped' || conclusion === 'action_required') return 'Nothing to do: the run has not run.';
  const api = new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 60 });
  const numbers = await pullsAt(api, fork.owner.login, {
    sha: run.head_sha,
    branch: run.head_branch,
    repositoryId: fork.id,
  });
  const [number] = numbers;
  if (number === undefined) return 'Nothing to do: no open pull request is at this commit.';

  const shown = (await unlessInvalid(evidenceOf(new ArtifactClient(api, repository.id), id, runs))) ?? {};
  const claimed = shown.evidence?.snapshot?.occasion.pullRequest;
  const errors = shown.evidence ? jobErrors(shown.evidence.observation) : [];
  // GitHub's word on the run stands, whatever its artifacts say.
  if (conclusion !== 'success' && errors.length === 0)
    errors.push(notVerified(`The run ended in ${conclusion ?? 'no conclusion'}.`));
  const markdown = renderComment({ ...shown, errors, isUntrusted: true }, COMMENT_LIMIT - NOTICE.length) + NOTICE;
  // One branch may be offered to several bases.
  const target = { ...access, number: numbers.find((other) => other === claimed) ?? number, run: { id, attempt } };
  return `Comment: ${await postComment({ ...target, workflow: run.path }, markdown)}.`;
}
