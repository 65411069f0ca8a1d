import * as core from '@actions/core';
import { setHost } from '../app/plan/git-host.js';
import { once } from '../util/collections.js';
import { scratchFolder } from '../store/folder.js';
import { serverUrl, workspace } from './context.js';

function tokenConfig(token: string): Record<string, string> | undefined {
  if (token === '') return undefined;
  const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
  core.setSecret(credential);
  return { [`http.${serverUrl()}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}

/** For Alibi's own git commands. The checks that it starts get neither the trust nor the token. */
export function prepareGit(): void {
  const token = core.getInput('token');
  setHost({ workspace: workspace(), scratchFolder, credentials: once(() => tokenConfig(token)) });
}
