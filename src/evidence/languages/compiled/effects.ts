// What Go, Rust and the JVM share about effects: tests run in their package's folder, and a toolchain builds programs.
import type { Tree } from '../../../git/tree.js';
import { ELSEWHERE } from '../../../util/path-text.js';
import { foldersUpFrom } from '../../../util/paths.js';
import { programName } from '../../../util/shell/commands.js';
import type { Effect, PathEffect } from '../../effects/effect.js';
import { linkEffect } from '../../effects/index.js';
import { addBoundary, addEdge, type LanguageRules, type Origin } from '../../effects/origin.js';
import { addSpawnBoundary } from '../../effects/spawns.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { climbs, ENVIRONMENT, hasKnownStart } from './paths.js';
import { Places } from './places.js';

export interface Toolchain {
  /** The program that builds this ecosystem's code. */
  program: string;
  /** The nodes of the repository's programs, by name. */
  programs: ReadonlyMap<string, string[]>;
  /** The nodes that a call of the build tool in a folder works on. Undefined when that cannot be told. */
  targetsOf(args: string[], folder: string): string[] | undefined;
}

export interface CompiledOrigin extends Pick<Origin, 'path' | 'node' | 'isTest'> {
  /** The folder that its package's tests run in. */
  cwd: string;
  /** Test code for other packages' tests, which name what it reads. */
  isHelper?: boolean;
}

export function isPath(effect: Effect): effect is PathEffect {
  return effect.kind === 'string' || effect.kind === 'name' || effect.kind === 'read';
}

export function isComputedRead(effect: Effect): boolean {
  return effect.kind === 'read' && !hasKnownStart(effect.text);
}

/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ kind, text }: PathEffect): boolean {
  return kind === 'string' && !/\w/.test(text) && (!hasKnownStart(text) || !/\.\/\.\./.test(text));
}

/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot(text: string): boolean {
  return !climbs(text) && (/\w\//.test(text) || (!hasKnownStart(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}

/** Whether an effect's meaning depends on the folder that the calling test runs in. */
export function dependsOnCallerCwd(effect: Effect, isTest: boolean): effect is PathEffect {
  if (!isPath(effect) || !hasKnownStart(effect.text)) return false;
  return climbs(effect.text)
    ? isTest || !isGuard(effect)
    : effect.kind !== 'string' && /^(\.\/)?\.?\w/.test(effect.text);
}

function linkProgram(toolchain: Toolchain, origin: Origin, program: string, args?: string[]): boolean {
  // The running program itself, or one that the test has built.
  if (program.startsWith(ELSEWHERE)) return true;
  const name = programName(program);
  const isBuild = name === toolchain.program && args !== undefined;
  const targets = isBuild ? toolchain.targetsOf(args, origin.cwd ?? '') : (toolchain.programs.get(name) ?? []);
  if (!targets) addSpawnBoundary(origin, name);
  for (const to of targets ?? []) addEdge(origin, to, 'run');
  return isBuild || targets?.length !== 0;
}

export class CompiledEffects {
  readonly places: Places;
  private readonly rules: LanguageRules;
  /** Paths in tests that a helper may join to a folder above. */
  private readonly unanchored: [CompiledOrigin, PathEffect][] = [];
  /** Paths that lead nowhere from their own package's folder. */
  private readonly strays: [CompiledOrigin, PathEffect][] = [];
  private searchesRoot = false;
  /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
  private readonly computedReads: (Origin & CompiledOrigin)[] = [];
  private readonly anchored = new Set<string>();

  constructor(
    facts: FactsBuilder,
    tree: Tree,
    private readonly toolchain: Toolchain,
  ) {
    this.places = new Places(facts, tree);
    this.rules = { ...this.places.rules, linkProgram: (...args) => linkProgram(toolchain, ...args) };
  }

  link(from: CompiledOrigin, effect: Effect): void {
    const { path, node, isTest, cwd, isHelper } = from;
    // Written out, since a spread that gains fields is many times slower.
    const origin = {
      path,
      node,
      isTest,
      cwd,
      isHelper,
      rules: this.rules,
      line: effect.line,
      phase: 'runtime' as const,
    };
    if (isPath(effect)) return this.linkPath(origin, effect);
    // Product code looks for its user's project, and its tests say which files of the repository that means.
    const searchesRoot = effect.kind === 'opaque' && effect.boundary === 'folder' && !isTest;
    this.searchesRoot ||= searchesRoot;
    linkEffect(origin, searchesRoot ? { ...effect, reach: 'data' } : effect);
  }

  private linkPath(origin: Origin & CompiledOrigin, effect: PathEffect): void {
    const { node, cwd, isTest } = origin;
    const { text, line } = effect;
    const isSure = effect.kind !== 'string';
    const boundary = (detail: string): void => addBoundary(origin, 'file-read', 'data', detail);
    if (isTest && isFromRoot(text)) this.unanchored.push([origin, effect]);
    // Product code that reads its working folder is in whichever folder it was started.
    if (!isTest && isSure && /^[.*]\W*$/.test(text) && !climbs(text)) boundary('reads its working folder');
    else if (isTest || !isGuard(effect)) {
      const isFound = this.places.link(node, cwd, { text, line, isSure, explains: isTest || isSure });
      if (!isFound && isSure && climbs(text) && /\w/.test(text)) this.strays.push([origin, effect]);
      if (isTest && (isFound || text.startsWith(ELSEWHERE))) this.anchored.add(cwd);
    }
    if (!isComputedRead(effect)) return;
    if (!isTest) boundary('reads a computed path');
    else if (text.startsWith(ENVIRONMENT)) boundary('reads a path from the environment');
    else this.computedReads.push(origin);
  }

  /** Call it after the last effect. `callers` are the folders of other packages whose tests may run the code. */
  finish(callers: readonly string[] = []): void {
    for (const [{ node }, { text, line }] of this.strays)
      for (const folder of callers) this.places.link(node, folder, { text, line, isSure: true, explains: false });
    for (const [name, nodes] of this.toolchain.programs) this.rules.facts.programs.set(name, nodes);
    for (const origin of this.computedReads) {
      const isPlaced = origin.isHelper || this.anchored.has(origin.cwd);
      const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
      addBoundary(origin, 'file-read', 'data', 'reads a computed path', { assumes });
    }
    for (const [{ node, cwd }, { text, line }] of this.searchesRoot ? this.unanchored : []) {
      for (const above of foldersUpFrom(cwd).slice(1))
        this.places.link(node, above, { text, line, isSure: false, explains: false });
    }
  }
}
