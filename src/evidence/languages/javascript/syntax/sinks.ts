// The outside functions through which code reaches files or other code, and what a call of each does.
import { ensure } from '../../../../util/collections.js';
import { globTexts } from '../../../../util/path-patterns.js';
import { ANY, joinText, resolveText } from '../../../../util/path-text.js';
import { MOCK_METHODS } from '../scan/words.js';
import type { Effect, PathEffect } from '../../../effects/effect.js';
import type { BoundaryKind } from '../../../graph/kinds.js';
import { GLOB_FUNCTIONS, globsOf, matchedPaths, optionOf } from './listings.js';
import { isSelfContained, spawnEffects } from './processes.js';
import { elementsOf, textsOf, UNKNOWN, type Values } from './values.js';

export interface SinkCall {
  args: Values[];
  line: number;
  /** The member that is taken of the result, as `isDirectory` in `statSync(path).isDirectory()`. */
  followedBy?: string;
  /** Whether the module takes a member of this name from anything. */
  takesMember?(name: string): boolean;
}

export interface Sink {
  names: RegExp;
  /** What it may reach when it is handed to other code, which could call it with anything. */
  reach?: 'code' | 'data';
  /** How many leading arguments it accounts for. Paths in the others count as handed on. */
  takes: number;
  effects(call: SinkCall): Effect[];
}

type Kind = PathEffect['kind'];

function each(kind: Kind, values: Values | undefined, line: number, build = (text: string): string => text): Effect[] {
  // A number is a file descriptor.
  const paths = (values ?? UNKNOWN).filter((value) => value.kind !== 'constant');
  return paths.length === 0 ? [] : textsOf(paths).map((text) => ({ kind, text: build(text), line }));
}

const first =
  (kind: Kind) =>
  ({ args, line }: SinkCall): Effect[] =>
    each(kind, args[0], line);
const opaque =
  (boundary: BoundaryKind, detail: string) =>
  ({ line }: SinkCall): Effect[] => [{ kind: 'opaque', boundary, reach: 'code', detail, line }];
const inside = (folder: string): string => joinText([folder, ANY]);

function globEffects({ args, line }: SinkCall): Effect[] {
  return matchedPaths(args).map((text) => ({ kind: 'read', text, line }));
}

function listingEffects(call: SinkCall): Effect[] {
  const { args, line } = call;
  // An entry carries its folder's path, so it can be read with no further mention of the folder.
  const mayUseFolder = (): boolean => ['parentPath', 'path'].some((name) => call.takesMember?.(name) ?? true);
  if (optionOf(args, 'withFileTypes').length > 0 && mayUseFolder()) return each('read', args[0], line, inside);
  return each('list', args[0], line, optionOf(args, 'recursive').length > 0 ? inside : undefined);
}

function evalEffects(call: SinkCall): Effect[] {
  return call.args.flatMap(textsOf).every(isSelfContained) ? [] : opaque('eval', 'evaluates generated code')(call);
}

/** A file is analyzed only if it shows one of these: a test holds them to sink-modules.ts and scan/words.ts. */
export const SINKS: readonly Sink[] = [
  {
    names:
      /^fs:(read(File|Json|JSON)|createReadStream|open|openAsBlob|copyFile)(Sync)?$|^global:(Bun\.file|Deno\.read(Text)?File(Sync)?|process\.loadEnvFile)$/,
    reach: 'data',
    takes: 2,
    effects: first('read'),
  },
  {
    names: /^fs:(cp|copy|symlink|ensureSymlink|link)(Sync)?$/,
    reach: 'data',
    takes: 2,
    effects: ({ args, line }) => [...each('read', args[0], line), ...each('read', args[0], line, inside)],
  },
  {
    names: /^fs:l?stat(Sync)?$/,
    reach: 'data',
    takes: 1,
    effects: ({ args, line, followedBy }) =>
      followedBy === 'isDirectory'
        ? each('list', args[0], line, (path) => path.replace(/\/[^/]*$/, ''))
        : each(followedBy?.startsWith('is') ? 'list' : 'read', args[0], line),
  },
  { names: /^fs:(exists|access|pathExists|readlink)(Sync)?$/, reach: 'data', takes: 1, effects: first('probe') },
  { names: /^fs:(readdir|opendir)(Sync)?$/, reach: 'data', takes: 1, effects: listingEffects },
  { names: GLOB_FUNCTIONS, reach: 'data', takes: 2, effects: globEffects },
  {
    names: /^global:process\.chdir$/,
    takes: 1,
    effects: ({ args, line }) => each('hint', args[0], line, (folder) => resolveText([folder])),
  },
  {
    names:
      /^(vite:(build|createServer|preview)|vitest\/node:(start|create)Vitest|eslint:(ESLint|loadESLint)|ts-morph:Project|madge:)$/,
    takes: 0,
    effects: opaque('project-tool', 'starts a tool that finds the files of a project by itself'),
  },
  { names: /^fs:\w/, takes: 1, effects: () => [] },

  {
    names: /^global:(require|module\.require|require\.main\.require|__non_webpack_require__|importScripts)$/,
    reach: 'code',
    takes: 1,
    effects: first('import'),
  },
  {
    names: new RegExp(
      `:(vi|jest)\\.(${MOCK_METHODS.join('|')})$|^(proxyquire|rewire|esmock|import-fresh):(strict|load|noCallThru\\(\\)\\.load)?$|^module:register$`,
    ),
    takes: 1,
    effects: ({ args, line }) =>
      each(
        'import',
        args[0]?.filter(({ kind }) => kind !== 'module' && kind !== 'record' && kind !== 'outside'),
        line,
      ),
  },
  {
    names: /^global:import\.meta\.glob(Eager)?$/,
    takes: 1,
    effects: ({ args, line }) => {
      const bases = optionOf(args, 'base');
      const skipsTests = textsOf(elementsOf(args[0] ?? [])).some((glob) => /^!\*\*\/\*\.\W*(test|spec)\b/.test(glob));
      return (bases.length > 0 ? textsOf(bases) : ['']).flatMap((base) =>
        globsOf(args[0])
          .flatMap((glob) => globTexts(base === '' ? glob.replace(/^\*\*/, '/**') : `${base}/${glob}`))
          .map((text): Effect => ({ kind: 'import', text, line, skipsTests })),
      );
    },
  },
  {
    names: /^global:(require\.context|import\.meta\.webpackContext)$/,
    takes: 1,
    effects: ({ args, line }) => each('import', args[0], line, (folder) => `${folder}/${ANY}`),
  },
  { names: /^global:(Shared)?Worker$/, reach: 'code', takes: 1, effects: first('run') },
  {
    names: /^worker_threads:Worker$/,
    reach: 'code',
    takes: 1,
    effects: (call) =>
      optionOf(call.args, 'eval').length > 0
        ? evalEffects({ ...call, args: call.args.slice(0, 1) })
        : first('run')(call),
  },
  { names: /^global:(eval|Function)$/, takes: 0, effects: evalEffects },
  {
    names: /^vm:(run|compile|Script$|SourceTextModule$|createScript)/,
    reach: 'code',
    takes: 0,
    effects: (call) => evalEffects({ ...call, args: call.args.slice(0, 1) }),
  },
  {
    names:
      /^(jiti|tsx\/(esm|cjs)\/api|cosmiconfig|lilconfig|c12|unconfig|import-from|import-cwd|require-from-string|bundle-require):|^module:(Module\.)?_load$|^global:process\.dlopen$/,
    reach: 'code',
    takes: 0,
    effects: opaque('dynamic-import', 'loads code through a module loader'),
  },
  {
    names: /^(require-dir|require-all|require-directory):$/,
    takes: 1,
    effects: ({ args, line }) =>
      each(
        'import',
        args[0]?.some(({ kind }) => kind === 'text') ? args[0] : UNKNOWN,
        line,
        (folder) => `${folder}/${ANY}`,
      ),
  },

  {
    names: /^child_process:fork$|^execa:execaNode$/,
    reach: 'code',
    takes: 3,
    effects: ({ args, line }) => spawnEffects('script', args, line),
  },
  {
    names: /^child_process:exec(Sync)?$|^execa:(execaC|c)ommand(Sync)?$|^shelljs:exec$|^@actions\/exec:/,
    reach: 'code',
    takes: 3,
    effects: ({ args, line }) => spawnEffects('shell', args, line),
  },
  {
    names:
      /^child_process:(spawn|execFile)(Sync)?$|^(execa|cross-spawn|nano-spawn|tinyexec|node-pty):(execa|execaSync|sync|spawn|x|xSync|exec)?$/,
    reach: 'code',
    takes: 3,
    effects: ({ args, line }) => spawnEffects('program', args, line),
  },
  {
    names: /^(zx|execa|bun):\$|^bun:spawn|^global:(Bun\.(spawn|\$)|Deno\.(Command|run))/,
    reach: 'code',
    takes: 0,
    effects: opaque('subprocess', 'starts a process'),
  },
];

/** Whole modules that hold sinks, and what they reach when handed to other code. */
export function reachOfModule(name: string): 'code' | 'data' | undefined {
  return name === 'fs:' ? 'data' : /^(child_process|vm|worker_threads|shelljs):$/.test(name) ? 'code' : undefined;
}

const sinksByName = new Map<string, Sink | undefined>();

export function sinkNamed(name: string): Sink | undefined {
  return ensure(sinksByName, name, () => SINKS.find(({ names }) => names.test(name)));
}
