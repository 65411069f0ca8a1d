// Turns clues into edges where they can be narrowed, and into boundaries where they cannot.
import { foldersUpFrom, nameOf } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import { ecosystemOfSource } from '../ecosystems.js';
import type { Facts, FoundBoundary } from '../facts.js';
import { textBehind } from '../linked-files.js';
import { climbs, FROM_ENVIRONMENT, hasKnownStart, isKnown, OUTSIDE, type Clue } from './clues.js';
import { Places } from './places.js';

export interface Site {
  /** The file that holds the clues. */
  path: string;
  /** The node that depends on what they reach. */
  node: string;
  /** The folder that its package's tests run in. */
  folder: string;
  isTest: boolean;
  /** Test code for other packages' tests, which name what it reads. */
  isHelper?: boolean;
}

export interface Toolchain {
  /** The program that builds this ecosystem's code. */
  program: string;
  /** The nodes of the repository's programs that have a name. */
  programsNamed(name: string): string[];
  /** The nodes that a call of the build tool works on. Undefined when that cannot be told. */
  targetsOf(args: string[], site: Site): string[] | undefined;
}

/** Programs that find the repository's files by themselves. */
const BUILD_TOOLS = [
  'go|gotestsum|golangci-lint|goreleaser|cargo|wasm-pack|mvnw?|gradlew?',
  'make|cmake|ninja|just|task|mage|bazel|buf|docker|docker-compose|podman',
  'npm|npx|pnpm|yarn|bunx|vitest|jest|mocha|tsc|vite',
  'uvx?|poetry|pdm|hatch|pip3?|maturin|pytest|tox|nox',
].join('|');
const INTERPRETERS = 'node|tsx|ts-node|deno|bun|python[\\d.]*|ruby|perl|java';
const BUILD_TOOL = new RegExp(`^(${BUILD_TOOLS})$`);
const RUNS_MORE = new RegExp(
  `(^|[\\s;&|(\`"'])(${BUILD_TOOLS}|${INTERPRETERS}|source|cd|\\.)\\s|\\.\\.?/|\\$\\{?(0|BASH_SOURCE)|\\w/\\w`,
);
const SHELL = /^((ba|da|z)?sh|cmd|pwsh|powershell|env|sudo|xargs|timeout|nohup|nice)$/;
const INTERPRETER = new RegExp(`^(${INTERPRETERS})$`);

/** Whether an interpreter's arguments ask for its version, or are code that loads nothing. */
function loadsNothing([flag = '', code = '']: readonly string[]): boolean {
  if (/^--?(v|version)$/i.test(flag)) return true;
  return /^(-[cep]|--eval|--print)$/.test(flag) && isKnown(code) && !/import|require|eval|exec|open|load/.test(code);
}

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
  /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
  private readonly looseReads: [Site, line: number][] = [];
  private readonly anchored = new Set<string>();

  constructor(
    private readonly facts: Facts,
    private readonly tree: Tree,
    private readonly toolchain: Toolchain,
  ) {
    this.places = new Places(facts, tree);
  }

  private boundary({ path, node, isTest }: Site, found: Omit<FoundBoundary, 'path'>): void {
    // Tests inside a product file cannot be an open boundary without opening all that uses the file.
    if (!isTest || this.facts.isTestSide(path)) this.facts.boundaries.push({ ...found, path, phase: 'runtime' });
    else if (!found.assumes) this.places.depend(node, '', { line: found.line, explains: false });
  }

  link(site: Site, clue: Clue): void {
    const { line } = clue;
    const boundary = (kind: string, reach: FoundBoundary['reach'], detail: string): void =>
      this.boundary(site, { line, kind, reach, detail });
    switch (clue.kind) {
      case 'path':
        if (site.isTest && isFromRoot(clue)) this.unanchored.push([site, clue]);
        // Product code that reads its working folder is in whichever folder it was started.
        if (!site.isTest && clue.isSure && /^[.*]\W*$/.test(clue.text) && !climbs(clue.text))
          boundary('read', 'data', 'reads its working folder');
        else if (site.isTest || !isGuard(clue)) {
          const isFound = this.places.link(site.node, site.folder, { ...clue, explains: site.isTest || clue.isSure });
          if (site.isTest && (isFound || clue.text.startsWith(OUTSIDE))) this.anchored.add(site.folder);
        }
        return;
      case 'read':
        if (!site.isTest) boundary('read', 'data', 'reads a computed path');
        else if (clue.text.startsWith(FROM_ENVIRONMENT)) boundary('read', 'data', 'reads a path from the environment');
        else this.looseReads.push([site, line]);
        return;
      case 'climb':
        this.hasClimber ||= !site.isTest;
        return boundary('read', site.isTest ? 'code' : 'data', 'looks for a folder above its own');
      case 'load':
        return boundary('load', 'code', 'loads a library while it runs');
      case 'spawn': {
        const [program = ''] = clue.words;
        if (!this.narrowSpawn(site, clue.words, line))
          boundary('spawn', 'code', `runs ${isKnown(program) ? program : 'a computed program'}`);
      }
    }
  }

  /** Call it after the last clue. */
  finish(): void {
    for (const [site, line] of this.looseReads) {
      const isPlaced = site.isHelper || this.anchored.has(site.folder);
      const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
      this.boundary(site, { line, kind: 'read', reach: 'data', detail: 'reads a computed path', assumes });
    }
    for (const [{ node, folder }, { text, line }] of this.hasClimber ? this.unanchored : []) {
      for (const above of foldersUpFrom(folder).slice(1))
        this.places.link(node, above, { text, line, isSure: false, explains: false });
    }
  }

  /** Links what a command is known to run, and says whether that is all. */
  private narrowSpawn(site: Site, [program = '', ...args]: string[], line: number): boolean {
    if (program.startsWith(OUTSIDE)) return true;
    const name = nameOf(program).replace(/\.exe$/, '');
    const runs = (nodes: readonly string[]): void => {
      for (const to of nodes) this.facts.depend(site.node, { to, kind: 'runs', line, phase: 'runtime' });
    };
    if (name === this.toolchain.program) {
      const targets = this.toolchain.targetsOf(args, site);
      runs(targets ?? []);
      return targets !== undefined;
    }
    const own = this.toolchain.programsNamed(name);
    runs(own);
    if (own.length > 0) return true;
    if (!isKnown(program) || BUILD_TOOL.test(name)) return false;

    const isPath = program.includes('/') && !program.startsWith('/');
    if (!isPath && !SHELL.test(name) && !INTERPRETER.test(name)) return true;
    const isShellText = (text: string): boolean => {
      runs(text.split(/[^\w.-]+/).flatMap((word) => this.toolchain.programsNamed(word)));
      return isSelfContained(text);
    };
    const words = isPath ? [program] : args.filter((word) => !/^(-|\/c$)/i.test(word));
    const [script = ''] = words;
    if (script.startsWith(OUTSIDE)) return true;
    const files = isKnown(script) ? this.places.find(site.folder, script).filter((path) => this.tree.has(path)) : [];
    if (files.length === 0)
      return !isPath && (SHELL.test(name) ? isShellText(`${words.join(' ')} `) : loadsNothing(args));
    runs(files);
    return files.every((path) =>
      ecosystemOfSource(path) ? this.facts.isUnderstood(path) : isShellText(textBehind(this.tree, path)),
    );
  }
}

/** Whether a clue's meaning depends on the folder that the calling test runs in. */
export function isBorrowed(clue: Clue, { isTest }: Site): clue is PathClue {
  if (clue.kind !== 'path' || !hasKnownStart(clue.text)) return false;
  return climbs(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}
