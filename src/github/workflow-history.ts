// A workflow's recent runs, and whether it ran Alibi in the past.
import { basename } from 'node:path';
import { shifted } from '../util/time.js';
import { unlessMissing, type Api } from './client.js';
import { originOf, type Origin } from './provenance.js';

const PAGE = 100;

export interface ListedRun extends Origin {
  id: number;
  link: string;
  updated: string;
}

/** The repository's own, newest first, as far back as `since` or as `pages` go. */
export async function runsOf(
  { rest, repo }: Api,
  workflow: string,
  repositoryId: number,
  { pages, since = '', branch }: { pages: number; since?: string; branch?: string },
): Promise<ListedRun[]> {
  const found: ListedRun[] = [];
  for (let page = 1; page <= pages; page++) {
    const request = { ...repo, workflow_id: basename(workflow), branch, per_page: PAGE, page };
    const runs = (await unlessMissing(rest.actions.listWorkflowRuns(request)))?.workflow_runs ?? [];
    for (const run of runs) {
      const origin = originOf(run, repositoryId);
      if (origin) found.push({ ...origin, id: run.id, link: run.html_url, updated: shifted(run.updated_at, 0) });
    }
    if (runs.length < PAGE || (runs.at(-1)?.created_at ?? '') < since) break;
  }
  return found;
}

/** Undefined when the commit has no such workflow. */
export async function namesAlibi({ rest, repo }: Api, path: string, ref: string): Promise<boolean | undefined> {
  const file = await unlessMissing(rest.repos.getContent({ ...repo, path, ref }));
  return file && 'content' in file ? /alibi/i.test(Buffer.from(file.content, 'base64').toString()) : undefined;
}

/** The last commit of `tip`'s history that is no younger than `until`. */
export async function commitAsOf({ rest, repo }: Api, tip: string, until: string): Promise<string | undefined> {
  return (await unlessMissing(rest.repos.listCommits({ ...repo, sha: tip, until, per_page: 1 })))?.[0]?.sha;
}
