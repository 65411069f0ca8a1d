// From a path in code to the repository's files that it may mean.
import { DEFAULT_INERT } from '../../../config/config.js';
import { ensure } from '../../../util/collections.js';
import { globIn, matcher } from '../../../util/glob/index.js';
import { folderOf, isWithin, joinPath, nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { isFixture } from '../../files/test-side.js';
import { climbs, FROM_ENVIRONMENT, OUTSIDE, UNKNOWN } from './clues.js';

export const isProse = matcher(DEFAULT_INERT);

const WILD = new RegExp(`[${UNKNOWN}${OUTSIDE}${FROM_ENVIRONMENT}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${UNKNOWN}${FROM_ENVIRONMENT}]|%[sv])+/*)+`);

export interface Mention {
  text: string;
  line?: number;
  isSure: boolean;
  /** The mention is strong enough to explain a change to what it names. */
  explains: boolean;
}

export class Places {
  private readonly holdsCode = new Map<string, boolean>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
  ) {}

  /** The tracked files and folders that a path means from `folder`. An unknown part stays within its folder. */
  find(folder: string, written: string): string[] {
    const text = written.replace(UNKNOWN_START, '').replace(/\\+/g, '/');
    const cut = text.search(WILD);
    if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n')) return [];
    const fixed = cut < 0 ? text : text.slice(0, cut);
    const start = cut < 0 || /(^|\/)\.\.?$/.test(fixed) ? '' : fixed.slice(fixed.lastIndexOf('/') + 1);
    const base = joinPath(folder, fixed.slice(0, fixed.length - start.length));
    if (base === undefined) return [];
    const { path, links } = this.tree.follow(base);
    if (this.tree.has(path)) return [...links, path];
    if (!this.tree.isFolder(path)) return [];
    const ending = /^\*([\w.-]*)$/.exec(text.slice(fixed.length))?.[1];
    if (start === '' && ending === undefined) return [...links, path];
    return [
      ...links,
      ...this.tree.children(path).filter((child) => nameOf(child).startsWith(start) && child.endsWith(ending ?? '')),
    ];
  }

  /** Makes a node depend on a file, or on all that a folder holds. */
  depend(from: string, place: string, { line, explains }: Pick<Mention, 'line' | 'explains'>): void {
    const guess = !explains;
    const to = this.tree.has(place)
      ? place
      : this.facts.area(`named${guess ? '-guess' : ''}/${place}`, place || 'any file', [globIn(place, '**')], {
          guess,
        });
    this.facts.depend(from, { to, kind: 'names', line }, { guess, passive: true });
  }

  /** Links what a mention names from `folder`, and says whether it is a path to anything. */
  link(from: string, folder: string, mention: Mention): boolean {
    const isFound = this.linkPath(from, folder, mention);
    // A path may stand in a flag, a command line or a URL.
    const pieces = mention.text.split(/[\s=,]+|:\/\//);
    for (const text of pieces.length > 1 ? pieces : [])
      if (climbs(text) && /\w/.test(text)) this.linkPath(from, folder, { ...mention, text, explains: false });
    return isFound;
  }

  private linkPath(from: string, folder: string, mention: Mention): boolean {
    const { text, line, isSure } = mention;
    const isPath = isSure || climbs(text);
    const isWhole = !WILD.test(text.replace(UNKNOWN_START, ''));
    const places = this.find(folder, text).filter((place) => {
      if (isPath) return true;
      if (!isWhole && !/\/|^\*\.\w/.test(text)) return false;

      if (this.tree.has(place)) return true;
      // A word such as "api" is seldom meant as the folder of code that has its name.
      return place !== folder && (text.includes('/') || isFixture(`${place}/`) || !this.hasCode(place));
    });
    for (const place of places) {
      const isNarrow = !isWithin(place, folder) && (isWhole || folderOf(place) !== folder || !this.tree.has(place));
      this.depend(from, place, { line, explains: mention.explains && isNarrow });
    }
    return places.length > 0;
  }

  private hasCode(folder: string): boolean {
    return ensure(this.holdsCode, folder, () => this.tree.filesUnder(folder).some(ecosystemOfSource));
  }
}
