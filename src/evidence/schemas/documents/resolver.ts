// Finds the files that a URI in a schema may mean. Where tools would choose differently, every candidate counts.
import { append, ensure, groupBy, unique } from '../../../util/collections.js';
import { extensionOf, folderOf, joinPath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { aliasFinder } from '../../files/linked-files.js';
import { endingFinder } from '../../effects/path-endings.js';
import { isDocument, mayBeSchema } from '../files.js';
import { filesAt, type Candidates } from '../reference.js';
import type { Pointer, Written } from './scan.js';

interface Declarer {
  path: string;
  /** Its identifier is that of a part, as in a bundle. */
  isEmbedded: boolean;
}

/** The base of identifiers that name no host, so that validators which keep schemas by `$id` are followed. */
const NO_HOST = 'id://-/';
const CHECKOUT = 'checkout://-/';
/** Keeps identifiers that nest without end from taking quadratic room. */
const LONGEST_BASE = 2000;
const PUBLIC_DIALECT = /^https?:\/\/json-schema\.org\//;
const EXTENSIONS = ['.json', '.yaml', '.yml', '.schema.json'];

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function withoutFragment(uri: string): string {
  return uri.replace(/#.*/s, '').replaceAll('\\', '/');
}

/** Nothing is relative to a URN. */
function absolute(uri: string, base: string): string {
  const usable = [base, NO_HOST].find((each) => each.length <= LONGEST_BASE && URL.canParse(uri, each));
  return withoutFragment(usable === undefined ? uri : new URL(uri, usable).href);
}

/** Finds the absolute form of a URI, through the identifiers around it. */
function absoluteFrom(base: string): (written: Written) => string {
  const known = new Map<Written, string>();
  return (written) => {
    // A loop, since identifiers may nest deeper than the stack.
    const inner: Written[] = [];
    let outer: Written | undefined = written;
    for (; outer && !known.has(outer); outer = outer.scope) inner.push(outer);
    let uri = (outer && known.get(outer)) ?? base;
    for (const each of inner.reverse()) known.set(each, (uri = absolute(each.uri, uri)));
    return uri;
  };
}

export class Resolver {
  private readonly declarers = new Map<string, Declarer[]>();
  private readonly idOf = absoluteFrom(NO_HOST);
  private readonly placesIn = new Map<string, (written: Written) => string>();
  private readonly aliasesOf: (path: string) => string[];
  private readonly namesakesOf: (path: string) => string[];

  constructor(private readonly tree: Tree) {
    this.aliasesOf = aliasFinder(tree);
    // Some file systems ignore case.
    const spellings = groupBy(tree.paths.filter(mayBeSchema), (path) => path.toLowerCase());
    const find = endingFinder([...spellings.keys()]);
    this.namesakesOf = (path) => find(path.toLowerCase()).paths.flatMap((found) => spellings.get(found) ?? []);
  }

  declare(path: string, id: Written): void {
    append(this.declarers, decoded(this.idOf(id)), { path, isEmbedded: id.scope !== undefined });
  }

  resolve(from: string, pointer: Pointer): Candidates {
    if (pointer.role === 'dialect' && PUBLIC_DIALECT.test(pointer.uri)) return { sure: [], possible: [] };
    const written = withoutFragment(pointer.uri).replace(/^file:(?!\/\/)/, '');
    const onDisk = this.aliasesOf(from)
      .flatMap((alias) => this.placesOf(alias, written, pointer))
      .flatMap((place) => filesAt(this.tree, place));
    const declarers = this.declarers.get(decoded(this.idOf(pointer))) ?? [];
    // Copies of a schema, such as its versions, often share an identifier. The one beside the referrer is meant.
    const isSettled = declarers.some(({ path }) => path === from || onDisk.includes(path));
    const byId = isSettled ? [] : unique(declarers.map(({ path }) => path));
    if (pointer.role === 'dialect') return { sure: [], possible: [...onDisk, ...byId] };
    if (isSettled || onDisk.length + byId.length > 0) {
      const originals =
        byId.length < 2 ? byId : unique(declarers.filter(({ isEmbedded }) => !isEmbedded).map(({ path }) => path));
      return { sure: [...onDisk, ...(originals.length === 1 ? originals : [])], possible: byId };
    }
    return { sure: [], possible: pointer.role === 'mapping' && !isDocument(written) ? [] : this.likelyFiles(written) };
  }

  private placesOf(from: string, written: string, pointer: Pointer): (string | undefined)[] {
    if (/^([a-z][\w+.-]*:|\/)/i.test(written)) return [];
    const places = unique([written, decoded(written.replace(/\?.*/s, ''))]).map((path) =>
      joinPath(folderOf(from), path),
    );
    if (!pointer.scope) return places;
    // A relative identifier moves the base within the checkout.
    const place = ensure(this.placesIn, from, () =>
      absoluteFrom(CHECKOUT + from.split('/').map(encodeURIComponent).join('/')),
    )(pointer);
    return place.startsWith(CHECKOUT) ? [...places, decoded(place.slice(CHECKOUT.length))] : places;
  }

  /** A tool may be told to look in another folder, to map a URL to one, or to add an extension. */
  private likelyFiles(written: string): string[] {
    const path = decoded(written.replace(/\?.*/s, '').replace(/^[a-z][\w+.-]*:/i, ''));
    return ['', ...(EXTENSIONS.includes(extensionOf(path)) ? [] : EXTENSIONS)].flatMap((extension) =>
      this.namesakesOf(path + extension),
    );
  }
}
