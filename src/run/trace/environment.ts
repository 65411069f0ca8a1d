// The variables that make a command's interpreters load the tracers and steering.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { openQuote } from '../../core/dispatch/placeholders.js';
import type { Launch } from '../command.js';
import { TRACE_VARIABLES } from './record.js';

export interface TracePlaces {
  /** Absent when nothing is traced. */
  folder?: string;
  root: string;
  hooks: string;
}

/** Node splits its options at spaces, and takes a backslash in quotes for an escape. */
function preloadOption(hooks: string, platform: NodeJS.Platform): string {
  const path = `${platform === 'win32' ? hooks.replaceAll('\\', '/') : hooks}/preload.cjs`;
  return `--require ${/[\s"\\]/.test(path) ? `"${path.replace(/["\\]/g, '\\$&')}"` : path}`;
}

/** What to set over `env`, where undefined unsets. An outer Alibi's tracers give way, since a process takes only one. */
export function traceEnvironment(
  env: NodeJS.ProcessEnv,
  { folder, root, hooks }: TracePlaces,
  platform: NodeJS.Platform,
): NodeJS.ProcessEnv {
  const { delimiter } = platform === 'win32' ? win32 : posix;
  const outer = env[TRACE_VARIABLES.hooks];
  const options = env['NODE_OPTIONS'] ?? '';
  const ownOptions = outer ? options.replaceAll(preloadOption(outer, platform), '') : options;
  const ownPaths = env['PYTHONPATH'] ? env['PYTHONPATH'].split(delimiter).filter((path) => path !== outer) : [];
  return {
    [TRACE_VARIABLES.folder]: folder,
    [TRACE_VARIABLES.root]: folder && root,
    [TRACE_VARIABLES.hooks]: hooks,
    [TRACE_VARIABLES.spawn]: undefined,
    NODE_OPTIONS: `${preloadOption(hooks, platform)} ${ownOptions.trim()}`.trim(),
    PYTHONPATH: [hooks, ...ownPaths].join(delimiter),
  };
}

/** An assignment where a command begins. One among a program's arguments may be meant for a container. */
const ASSIGNMENT =
  /(?<=(?:^|[;&|(]|(?<!\\)\n)\s*(?:(?:export|env|npx|cross-env|\w+=\S*)\s+)*)(NODE_OPTIONS|PYTHONPATH)=(?=[^\s;&|])/g;

/** A script that sets one of the variables anew would drop the tracers. */
function keepingTracers(script: string): string {
  return script.replace(ASSIGNMENT, (assignment, name: string, at: number) => {
    if (openQuote(script.slice(0, at)) || new RegExp(`\\$\\{?${name}`).test(script)) return assignment;
    return name === 'PYTHONPATH' ? `${assignment}"$${TRACE_VARIABLES.hooks}/":` : `${assignment}"$ALIBI_PRELOAD "`;
  });
}

export function traceLaunch(launch: Launch, places: TracePlaces): Launch {
  const { platform } = process;
  const env: Launch['env'] = {
    ...launch.env,
    ...traceEnvironment({ ...process.env, ...launch.env }, places, platform),
    ALIBI_PRELOAD: preloadOption(places.hooks, platform),
  };
  // sitecustomize.py must know, for a script that extends the path.
  if (env['PYTHONPATH'] === places.hooks) writeFileSync(join(places.hooks, 'empty-path'), '');
  if (platform === 'win32') return { ...launch, env };
  const { shellScript: file, args } = launch;
  if (file !== undefined) writeFileSync(file, keepingTracers(readFileSync(file, 'utf8')));
  return { ...launch, args: args[0] === '-ec' ? args.with(1, keepingTracers(args[1] ?? '')) : args, env };
}
