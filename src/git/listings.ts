import { folderOf } from '../util/paths.js';

/** What lies directly in a folder. */
export interface Listing {
  /** The paths of its files and folders. */
  children: string[];
  files: string[];
  folders: Listing[];
  /** Those of its children, made when they are first asked for. */
  names?: Set<string>;
}

export function listFolders(paths: readonly string[]): Map<string, Listing> {
  const root: Listing = { children: [], files: [], folders: [] };
  const listings = new Map([['', root]]);
  const listingOf = (folder: string): Listing => {
    const known = listings.get(folder);
    if (known) return known;
    const listing: Listing = { children: [], files: [], folders: [] };
    const parent = listingOf(folderOf(folder));
    parent.children.push(folder);
    parent.folders.push(listing);
    listings.set(folder, listing);
    return listing;
  };
  paths.forEach((path) => {
    const { children, files } = listingOf(folderOf(path));
    children.push(path);
    files.push(path);
  });
  return listings;
}
