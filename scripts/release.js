// Tags the checked-out commit with the version in its package.json, and moves the tag that workflows name, such as v1.
import { execFileSync } from 'node:child_process';

const REMOTE = 'origin';
const STABLE = /^v(\d+)\.\d+\.\d+$/;

const git = (...args) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' }).trim();

/** The action's inputs and the config have been at version 1 from the start, so 0.x moves v1 too. A prerelease moves none. */
function movingTagOf(tag) {
  const major = STABLE.exec(tag)?.[1];
  return major && `v${Math.max(1, Number(major))}`;
}

/** What each of the remote's tags points at. An annotated tag's commit is listed after the tag, and so wins. */
function remoteTags() {
  const lines = git('ls-remote', '--tags', REMOTE).matchAll(/^(\w+)\trefs\/tags\/([^\s^]+)/gm);
  return new Map([...lines].map(([, commit, name]) => [name, commit]));
}

function release() {
  const commit = git('rev-parse', 'HEAD');
  const tag = `v${JSON.parse(git('show', 'HEAD:package.json')).version}`;
  if (!STABLE.test(tag.replace(/-[\w.-]+$/, '')))
    throw new Error(`The version in package.json must look like 1.2.3 or 1.2.3-rc.1, and is ${tag.slice(1)}.`);
  const tags = remoteTags();
  if (tags.has(tag) && tags.get(tag) !== commit)
    throw new Error(`${tag} is already released from another commit. Raise the version in package.json.`);

  const moving = movingTagOf(tag);
  const isNewer = (other) => movingTagOf(other) === moving && other.localeCompare(tag, 'en', { numeric: true }) > 0;
  const moves = moving !== undefined && ![...tags.keys()].some(isNewer);
  const updates = [
    ...(tags.has(tag) ? [] : [`${commit}:refs/tags/${tag}`]),
    ...(moves ? [`+${commit}:refs/tags/${moving}`] : []),
  ];
  if (updates.length > 0) git('push', '--atomic', REMOTE, ...updates);
  console.log(`${moves ? `${tag} and ${moving} are` : `${tag} is`} at ${commit}.`);
}

try {
  release();
} catch (error) {
  console.error(`Nothing was released. ${error.message}`);
  process.exitCode = 1;
}
