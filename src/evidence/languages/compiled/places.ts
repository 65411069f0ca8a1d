// Decides which strings in compiled code and build files are paths. Their evaluators see too little to tell.
import type { Tree } from '../../../git/tree.js';
import { ensure, remembered, unique } from '../../../util/collections.js';
import { readingsOf } from '../../../util/path-patterns.js';
import { isExact, showText } from '../../../util/path-text.js';
import { folderOf, foldersUpFrom, isWithin, joinPath } from '../../../util/paths.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { loadData, mayNameFiles, wordsOf } from '../../effects/data-names.js';
import { linkFile, linkMatches, patternAt } from '../../effects/files.js';
import type { LanguageRules, Origin } from '../../effects/origin.js';
import { entriesAt, fixedFolderOf } from '../../effects/places.js';
import { isFixture } from '../../files/test-side.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { asPattern, climbs, hasWildcard } from './paths.js';

export interface Mention {
  text: string;
  line?: number;
  /** It is given to a call that takes a path. */
  isSure: boolean;
  /** It is strong enough to explain a change to what it names. */
  explains: boolean;
}

export class Places {
  readonly rules: LanguageRules;
  private readonly holdsCode = new Map<string, boolean>();
  /** Tests repeat their strings, and one may be tried from many folders. */
  private readonly patternOf = remembered(asPattern);

  constructor(
    facts: FactsBuilder,
    private readonly tree: Tree,
  ) {
    const isSource = (path: string): boolean => ecosystemOfSource(path) !== undefined && !isFixture(path);
    this.rules = { id: 'compiled', facts, tree, isSource, readsShell: true };
  }

  /** The tracked files and folders that a path means from `folder`. */
  find(folder: string, text: string): string[] {
    const place = this.placeOf(folder, text);
    return place === undefined ? [] : entriesAt(this.tree, place);
  }

  /** Makes a node depend on a file, on all that a folder holds, or on what a pattern matches. */
  depend(node: string, place: string, { line, explains }: Pick<Mention, 'line' | 'explains'>): void {
    // A build script reads while the code is compiled, so the edge holds in both phases.
    const origin: Origin = { rules: this.rules, path: node, node, line, isTest: false };
    const pattern = patternAt(origin, place);
    if (pattern === undefined) linkFile(origin, place, 'name', !explains);
    else linkMatches(origin, pattern, 'name', !explains);
  }

  /** Links what a mention names from `folder`, and says whether it is a path to anything. */
  link(node: string, folder: string, mention: Mention): boolean {
    const isFound = this.linkPath(node, folder, mention);
    // A path may stand in a flag, a command line or a URL.
    const pieces = mention.text.includes('..') ? mention.text.split(/[\s=,]+|:\/\//) : [];
    for (const text of pieces.length > 1 ? pieces : [])
      if (climbs(text) && /\w/.test(text)) this.linkPath(node, folder, { ...mention, text, explains: false });
    return isFound;
  }

  /** Links the paths in data files that leave a package, whose own files it depends on anyway. */
  async linkData(packages: Iterable<string>): Promise<void> {
    const folders = new Set(packages);
    const homeOf = (path: string): string | undefined =>
      foldersUpFrom(folderOf(path)).find((each) => folders.has(each));
    const files = this.tree.paths.filter((path) => mayNameFiles(path) && homeOf(path) !== undefined);
    for (const path of await loadData(this.tree, files)) {
      if (!this.tree.bytes(path).includes('../')) continue;
      for (const { text: written, line } of this.tree.derive(path, wordsOf)) {
        for (const text of readingsOf(written).filter((each) => climbs(each) && /\w/.test(each))) {
          for (const folder of unique([folderOf(path), homeOf(path) ?? '']))
            this.linkPath(path, folder, { text: showText(text), line, isSure: false, explains: false });
        }
      }
    }
  }

  private placeOf(folder: string, text: string): string | undefined {
    const pattern = this.patternOf(text);
    return pattern === undefined ? undefined : joinPath(folder, pattern);
  }

  private linkPath(node: string, folder: string, { text, line, isSure, explains }: Mention): boolean {
    const place = this.placeOf(folder, text);
    if (place === undefined || entriesAt(this.tree, place).length === 0) return false;
    if (!isSure && !climbs(text) && !this.isMeant(folder, text, place)) return false;
    const isNarrow = !isWithin(isExact(place) ? place : fixedFolderOf(place), folder);
    this.depend(node, place, { line, explains: explains && isNarrow });
    return true;
  }

  private isMeant(folder: string, text: string, place: string): boolean {
    if (hasWildcard(text) && !/\/|^\*\.\w/.test(text)) return false;
    if (!this.tree.isFolder(place)) return true;
    const hasCode = (): boolean => this.tree.filesUnder(place).some(ecosystemOfSource);
    // A word such as "api" is seldom meant as the folder of code that has its name.
    return (
      place !== folder && (text.includes('/') || isFixture(`${place}/`) || !ensure(this.holdsCode, place, hasCode))
    );
  }
}
