// Narrows each effect, of any language, to edges to the files that it can reach, or else to a boundary.
import { ANY, ANY_NAME, isExact } from '../../util/path-text.js';
import { inFolder, isWithin } from '../../util/paths.js';
import type { Effect } from './effect.js';
import { linkFile, linkPattern, patternAt } from './files.js';
import { dataListing, listingOf, matchListing } from './listing.js';
import { linkName, linkString, linkWord } from './names.js';
import { addBoundary, linkOf, type Origin, type Use } from './origin.js';
import { fixedFolderOf, likelyStarts, placesOf } from './places.js';
import { linkRun, linkSpawn } from './spawns.js';

function linkRead(origin: Origin, text: string, use: Use): void {
  for (const place of placesOf(origin, text, likelyStarts)) {
    if (isExact(place)) linkFile(origin, place, use);
    else if (!linkPattern(origin, place, 'read'))
      addBoundary(origin, 'file-read', 'data', 'reads a file at a computed path');
  }
}

function linkCopy(origin: Origin, text: string): void {
  // The copy may be run.
  linkRead(origin, text, 'name');
  for (const place of text.startsWith(ANY) ? [] : placesOf(origin, text)) {
    if (patternAt(origin, place) !== undefined && !linkPattern(origin, inFolder(place, ANY), 'name'))
      addBoundary(origin, 'file-read', 'code', "copies the project's folder");
  }
}

function linkListing(origin: Origin, text: string): void {
  const { facts, tree } = origin.rules;
  for (const place of placesOf(origin, text)) {
    if (isExact(place)) linkFile(origin, place, 'read', true);
    const listings = isExact(place)
      ? [listingOf(facts, tree.follow(place).path, false)]
      : place.includes(ANY) || tree.symlinks.some((link) => isWithin(fixedFolderOf(place), link))
        ? [listingOf(facts, fixedFolderOf(place), true)]
        : [place, inFolder(place, ANY_NAME)].map((pattern) => matchListing(facts, pattern));
    for (const to of listings)
      facts.depend(origin.node, { to, ...linkOf(origin, 'read'), kind: 'lists', direct: true });
  }
}

/** As with a read, a path of which product code shows nothing is taken to be data, or one that the test names. */
function linkProbe(origin: Origin, text: string): void {
  if (origin.isTest || text !== ANY) return linkListing(origin, text);
  const { rules, node } = origin;
  rules.facts.depend(node, { to: dataListing(rules.facts), ...linkOf(origin, 'read'), kind: 'lists', direct: true });
}

/** `origin` has the effect's line. */
export function linkEffect(origin: Origin, effect: Effect): void {
  switch (effect.kind) {
    case 'opaque':
      return addBoundary(origin, effect.boundary, effect.reach, effect.detail);
    case 'import':
      if (origin.rules.linkImport)
        return origin.rules.linkImport({ ...origin, skipsTests: effect.skipsTests }, effect.text);
      return linkRun(origin, effect.text);
    case 'run':
      return linkRun(origin, effect.text, !origin.isTest);
    case 'spawn':
      return linkSpawn(origin, effect);
    case 'read':
      return linkRead(origin, effect.text, 'read');
    case 'copy':
      return linkCopy(origin, effect.text);
    case 'probe':
      return linkProbe(origin, effect.text);
    case 'list':
      return linkListing(origin, effect.text);
    case 'string':
      return linkString(origin, effect.text);
    case 'word':
      return linkWord(origin, effect.text);
    default:
      return linkName(origin, effect.text, effect.kind);
  }
}
