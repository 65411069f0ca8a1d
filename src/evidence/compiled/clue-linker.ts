// Turns clues into edges where they can be narrowed, and into boundaries where they cannot.
import { extensionOf, foldersUpFrom, nameOf } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import { ecosystemOfSource } from '../ecosystems.js';
import type { Facts, FoundBoundary } from '../facts.js';
import { climbs, FROM_ENVIRONMENT, hasKnownStart, isKnown, OUTSIDE, type Clue } from './clues.js';
import { Places, textBehind } from './places.js';

export interface Site {
  /** The file that holds the clues. */
  path: string;
  /** The node that depends on what they reach. */
  node: string;
  /** The folder that its package's tests run in. */
  folder: string;
  isTest: boolean;
}

export interface Toolchain {
  /** The program that builds this ecosystem's code. */
  program: string;
  /** The nodes of the repository's programs that have a name. */
  programsNamed(name: string): string[];
  /** The nodes that a call of the build tool works on. Undefined when that cannot be told. */
  targetsOf(args: string[], site: Site): string[] | undefined;
}

const BUILD_TOOLS = 'go|cargo|make|just|task|mage|bazel|npm|npx|pnpm|yarn|mvn|gradle|docker|docker-compose|podman';
const BUILD_TOOL = new RegExp(`^(${BUILD_TOOLS})$`);
const RUNS_MORE = new RegExp(
  `(^|[\\s;&|(\`"'])(${BUILD_TOOLS}|source|cd|\\.)\\s|\\.\\.?/|\\$\\{?(0|BASH_SOURCE)|\\w/\\w`,
);
const SHELL = /^((ba|da|z)?sh|cmd|pwsh|powershell)$/;
const INTERPRETER = /^(node|deno|bun|python[\d.]*|ruby|perl|env|sudo|xargs|timeout)$/;

/** Whether shell text stays clear of the repository's other files. */
function isSelfContained(script: string): boolean {
  return isKnown(script) && !RUNS_MORE.test(script.replace(/^[ \t]*#.*|\/dev\/\w+/gm, ''));
}

type PathClue = Extract<Clue, { kind: 'path' }>;

/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ text, isSure }: PathClue): boolean {
  return !isSure && !/\w/.test(text) && (!hasKnownStart(text) || !/\.\/\.\./.test(text));
}

/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot({ text }: PathClue): boolean {
  return !climbs(text) && (/\w\//.test(text) || (!hasKnownStart(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}

export class ClueLinker {
  readonly places: Places;
  /** Paths in tests that a helper may join to a folder above. */
  private readonly unanchored: [Site, PathClue][] = [];
  private hasClimber = false;

  constructor(
    private readonly facts: Facts,
    private readonly tree: Tree,
    private readonly toolchain: Toolchain,
  ) {
    this.places = new Places(facts, tree);
  }

  link(site: Site, clue: Clue): void {
    const { line } = clue;
    const boundary = (kind: string, reach: FoundBoundary['reach'], detail: string): void => {
      // Tests inside a product file cannot be an open boundary without opening all that uses the file.
      if (site.isTest && !this.facts.isTestSide(site.path))
        this.places.depend(site.node, '', { line, explains: false });
      else this.facts.boundaries.push({ path: site.path, line, kind, reach, detail, phase: 'runtime' });
    };
    switch (clue.kind) {
      case 'path':
        if (site.isTest && isFromRoot(clue)) this.unanchored.push([site, clue]);
        // Product code that reads its working folder is in whichever folder it was started.
        if (!site.isTest && clue.isSure && /^[.*]\W*$/.test(clue.text) && !climbs(clue.text))
          boundary('read', 'data', 'reads its working folder');
        else if (site.isTest || !isGuard(clue))
          this.places.link(site.node, site.folder, { ...clue, explains: site.isTest || clue.isSure });
        return;
      case 'read':
        // A test runs in its package's folder, whose data it depends on already.
        if (!site.isTest) boundary('read', 'data', 'reads a computed path');
        else if (clue.text.startsWith(FROM_ENVIRONMENT)) boundary('read', 'data', 'reads a path from the environment');
        return;
      case 'climb':
        this.hasClimber ||= !site.isTest;
        return boundary('read', site.isTest ? 'code' : 'data', 'looks for a folder above its own');
      case 'load':
        return boundary('load', 'code', 'loads a library while it runs');
      case 'spawn': {
        const reach = this.spawn(site, clue.words, line);
        const [program = ''] = clue.words;
        if (reach) boundary('spawn', reach, `runs ${isKnown(program) ? program : 'a computed program'}`);
      }
    }
  }

  /** Call it after the last clue. */
  finish(): void {
    for (const [{ node, folder }, { text, line }] of this.hasClimber ? this.unanchored : []) {
      for (const above of foldersUpFrom(folder).slice(1))
        this.places.link(node, above, { text, line, isSure: false, explains: false });
    }
  }

  /** Links what a command is known to run, and gives what else it may reach. */
  private spawn(site: Site, [program = '', ...args]: string[], line: number): FoundBoundary['reach'] | undefined {
    if (program.startsWith(OUTSIDE)) return undefined;
    // Compiled code runs only once it is built, so product code that does not build it can start only scripts.
    const unknown = site.isTest ? 'code' : 'data';
    const name = nameOf(program).replace(/\.exe$/, '');
    const runs = (nodes: readonly string[]): void => {
      for (const to of nodes) this.facts.depend(site.node, { to, kind: 'runs', line, phase: 'runtime' });
    };
    if (name === this.toolchain.program) {
      const targets = this.toolchain.targetsOf(args, site);
      runs(targets ?? []);
      return targets ? undefined : 'code';
    }
    const own = this.toolchain.programsNamed(name);
    runs(own);
    if (own.length > 0) return undefined;
    if (!isKnown(program) || BUILD_TOOL.test(name)) return unknown;

    const isPath = program.includes('/') && !program.startsWith('/');
    if (!isPath && !SHELL.test(name) && !INTERPRETER.test(name)) return undefined;
    const [script, ...rest] = isPath ? [program] : args.filter((word) => !/^(-|\/c$)/i.test(word));
    if (script === undefined || script.startsWith(OUTSIDE)) return undefined;
    const files = isKnown(script) ? this.places.find(site.folder, script).filter((path) => this.tree.has(path)) : [];
    if (files.length === 0) return !isPath && isSelfContained(`${[script, ...rest].join(' ')} `) ? undefined : unknown;
    runs(files);
    const isTraced = (path: string): boolean =>
      (extensionOf(path) !== '' && ecosystemOfSource(path) !== undefined) ||
      isSelfContained(textBehind(this.tree, path));
    return files.every(isTraced) ? undefined : 'code';
  }
}

/** Whether a clue's meaning depends on the folder that the calling test runs in. */
export function isBorrowed(clue: Clue, { isTest }: Site): clue is PathClue {
  if (clue.kind !== 'path' || !hasKnownStart(clue.text)) return false;
  return climbs(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}
