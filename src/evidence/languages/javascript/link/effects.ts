// Narrows each effect to the files that it can reach, or else reports it as a boundary.
import { folderOf, inFolder, joinPath } from '../../../../util/paths.js';
import { ANY, globText, isAnchored, isExact, MODULE, ROOT } from '../../../../util/path-text.js';
import { listingOf } from '../../../effects/listing.js';
import { fixedFolderOf } from '../../../effects/places.js';
import type { Effect } from '../syntax/effect.js';
import type { Linker } from './linker.js';
import { linkImport, linkProgram, linkScript } from './loads.js';
import { Site } from './site.js';

/** Picks out paths that a file names without depending on them, as a config names its aliases. */
export type IsHarmless = (place: string) => boolean;

type Naming = 'name' | 'hint' | 'share';

function linkRead(site: Site, text: string): void {
  if (text.startsWith(MODULE)) return void site.linkModule(text.slice(1), 'read');
  for (const place of site.places(text)) {
    if (isExact(place)) site.linkFile(place, 'read');
    else if (!site.linkPattern(place, 'read')) site.boundary('file-read', 'data', 'reads a file at a computed path');
  }
}

function linkProbe(site: Site, text: string): void {
  const { facts } = site.linker;
  if (text.startsWith(MODULE)) return;
  for (const place of site.places(text)) {
    if (isExact(place)) site.linkFile(place, 'read', true);
    const folder = isExact(place) ? site.layout.tree.follow(place).path : fixedFolderOf(place);
    facts.depend(site.path, { to: listingOf(facts, folder, !isExact(place)), ...site.edge('lists'), direct: true });
  }
}

/** A string that may be no path at all may also start in its file's folder. */
function namedPlaces(site: Site, text: string, kind: Naming): string[] {
  const beside = kind === 'hint' && !isAnchored(text) ? joinPath(folderOf(site.path), text) : undefined;
  return beside === undefined ? site.places(text) : [...site.places(text), beside];
}

function linkName(site: Site, text: string, kind: Naming, isHarmless: IsHarmless): void {
  if (text.startsWith(MODULE)) {
    if (isExact(text)) site.linkModule(text.slice(1), 'name');
    return;
  }
  const { facts } = site.linker;
  // Product code takes the working folder to be its user's, not the repository.
  const startsElsewhere = !text.startsWith(ROOT) && !facts.isTestSide(site.path);
  const isWorkingFolder = (folder: string): boolean => folder === '' || site.layout.workspace.at(folder) !== undefined;
  for (const place of namedPlaces(site, text, kind).filter((each) => !isHarmless(each))) {
    const guess = kind === 'hint' && !facts.isTestSide(`${place}/`);
    if (isExact(place) && !site.isFolder(place)) {
      site.linkFile(place, 'name', guess);
      continue;
    }
    const pattern = isExact(place) ? inFolder(place, ANY) : place;
    if (startsElsewhere && isWorkingFolder(fixedFolderOf(pattern))) continue;
    if (!site.linkPattern(pattern, 'name', guess) && kind === 'name')
      site.boundary('folder', 'code', "hands the project's folder to other code");
  }
}

export function linkEffect(linker: Linker, path: string, effect: Effect, isHarmless: IsHarmless): void {
  const site = new Site(linker, path, effect.line);
  switch (effect.kind) {
    case 'opaque':
      return site.boundary(effect.boundary, effect.reach, effect.detail);
    case 'import':
      return linkImport(site, effect.text);
    case 'program':
      return linkProgram(site, effect.text, effect.cwd);
    case 'run':
      return linkScript(site, effect.text);
    case 'read':
      return linkRead(site, effect.text);
    case 'probe':
      return linkProbe(site, effect.text);
    default:
      return linkName(site, effect.text.includes('*') ? globText(effect.text) : effect.text, effect.kind, isHarmless);
  }
}
