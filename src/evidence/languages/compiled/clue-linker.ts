// Turns clues into edges where they can be narrowed, and into boundaries where they cannot.
import { foldersUpFrom } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { FactsBuilder } from '../../graph/builder.js';
import type { FoundBoundary } from '../../graph/facts.js';
import {
  climbs,
  FROM_ENVIRONMENT,
  hasKnownStart,
  isKnown,
  OUTSIDE,
  type Clue,
  type PathClue,
  type Site,
} from './clues.js';
import { Commands, type Toolchain } from './commands.js';
import { Places } from './places.js';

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
  private readonly commands: Commands;
  /** Paths in tests that a helper may join to a folder above. */
  private readonly unanchored: [Site, PathClue][] = [];
  private hasClimber = false;
  /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
  private readonly looseReads: [Site, line: number][] = [];
  private readonly anchored = new Set<string>();

  constructor(
    private readonly facts: FactsBuilder,
    tree: Tree,
    toolchain: Toolchain,
  ) {
    this.places = new Places(facts, tree);
    this.commands = new Commands(tree, this.places, toolchain);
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
      case 'unparsed':
        return void this.facts.boundaries.push({
          path: site.path,
          line,
          kind: clue.kind,
          reach: 'code',
          detail: clue.detail,
        });
      case 'spawn': {
        const [program = ''] = clue.words;
        const { nodes, isAll } = this.commands.reachOf(clue.words, site);
        for (const to of nodes) this.facts.depend(site.node, { to, kind: 'runs', line, phase: 'runtime' });
        if (!isAll) boundary('spawn', 'code', `runs ${isKnown(program) ? program : 'a computed program'}`);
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
}

/** Whether a clue's meaning depends on the folder that the calling test runs in. */
export function isBorrowed(clue: Clue, { isTest }: Site): clue is PathClue {
  if (clue.kind !== 'path' || !hasKnownStart(clue.text)) return false;
  return climbs(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}
