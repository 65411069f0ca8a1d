// What a workflow's job knows about its checkout, and git does not.
import { realpathSync, writeFileSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { unique } from '../util/collections.js';

type Env = Record<string, string>;

export interface Host {
  /** The job's own folder. In a container it belongs to the runner's user, and not to the job's. */
  workspace: string;
  /** Makes a folder that lasts as long as the job. */
  scratchFolder: () => string;
  /** Git settings that authorize a fetch, for a checkout that kept no credentials. */
  credentials: () => Env | undefined;
}

let host: Host | undefined;

/** Only the action has a host. On the command line, git's distrust of another user's repository stands. */
export function setHost(given: Host): void {
  host = given;
}

function configEnv(config: Env): Env {
  const first = Number(process.env['GIT_CONFIG_COUNT'] ?? 0);
  const entries = Object.entries(config);
  return Object.fromEntries([
    ['GIT_CONFIG_COUNT', String(first + entries.length)],
    ...entries.flatMap(([key, value], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]),
  ]);
}

/** The variables to try a fetch with, in turn. The checkout's own credentials come first, since GitHub refuses two. */
export function* fetchEnvs(): Generator<Env> {
  yield {};
  const credentials = host?.credentials();
  if (credentials) yield configEnv(credentials);
}

/**
 * The variables with which git trusts the repository that holds `folder`, if that is the job's own. actions/checkout
 * does the same for its own step alone. It takes a file: older gits ignore `safe.directory` on the command line, and
 * a local clone does not hand that on.
 */
export function trustingEnv(folder: string): Env | undefined {
  if (!host) return undefined;
  const workspace = realpathSync.native(host.workspace);
  const steps = relative(workspace, realpathSync.native(folder)).split(sep);
  if (steps[0] === '..' || steps[0]?.endsWith(':')) return undefined;
  // The repository's top is one of the folders on the way.
  const tops = unique([workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))]);
  const places = tops.flatMap((top) => [top, join(top, '.git')]);

  const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: settings } = process.env;
  const replaced = named ?? join(settings || join(homedir(), '.config'), 'git/config');
  const quoted = (path: string): string => JSON.stringify(path.replaceAll(sep, '/'));
  const lines = [
    '[include]',
    `path = ${quoted(replaced)}`,
    '[safe]',
    ...places.map((place) => `directory = ${quoted(place)}`),
  ];
  const home = host.scratchFolder();
  const file = join(home, 'git/config');
  mkdirSync(dirname(file));
  writeFileSync(file, `${lines.join('\n')}\n`);
  // Git before 2.32 has no GIT_CONFIG_GLOBAL.
  return named === undefined ? { XDG_CONFIG_HOME: home } : { GIT_CONFIG_GLOBAL: file };
}
