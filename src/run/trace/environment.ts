// The variables that make a command's interpreters load the tracers.
import { posix, win32 } from 'node:path';
import { TRACE_VARIABLES } from './record.js';

export type TracePlaces = Record<'folder' | 'root' | 'hooks', string>;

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
    [TRACE_VARIABLES.root]: root,
    [TRACE_VARIABLES.hooks]: hooks,
    [TRACE_VARIABLES.spawn]: undefined,
    NODE_OPTIONS: `${preloadOption(hooks, platform)} ${ownOptions.trim()}`.trim(),
    PYTHONPATH: [hooks, ...ownPaths].join(delimiter),
  };
}
