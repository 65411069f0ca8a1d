import { extensionOf } from '../../../util/paths.js';
import { decodeText, lineCounter } from '../../../util/text.js';
import type { Comparison } from '../../../git/comparison.js';
import type { Tree } from '../../../git/tree.js';
import { isDocument } from '../files.js';
import type { Reference } from '../reference.js';
import { Resolver } from './resolver.js';
import { scanDocument, type Scanned } from './scan.js';
import { schemaText } from './search.js';

interface Document extends Scanned {
  path: string;
  /** Absent for the base's version, whose lines are gone. */
  lineOf?: (uri: string) => number | undefined;
}

function lineFinder(text: string): (uri: string) => number | undefined {
  const lineAt = lineCounter(text);
  return (uri) => {
    const offset = text.indexOf(uri);
    return offset < 0 ? undefined : lineAt(offset);
  };
}

async function readDocuments(tree: Tree, paths: readonly string[], changed: ReadonlySet<string>): Promise<Document[]> {
  const documents: Document[] = [];
  await tree.scan(
    paths.filter((path) => tree.isFile(path)),
    (path, content) => {
      // An old draft's `id` is too common a word to search for, and matters most in a file that changed.
      const text = changed.has(path) ? decodeText(content) : schemaText(content);
      if (text === undefined) return;
      const scanned = scanDocument(text);
      documents.push({ path, ...scanned, lineOf: scanned.pointers.length > 0 ? lineFinder(text) : undefined });
    },
  );
  return documents;
}

function referencesOf(resolver: Resolver, { path, pointers, lineOf }: Document): Reference[] {
  return pointers.flatMap((pointer) => {
    const { sure, possible } = resolver.resolve(path, pointer);
    const common = { from: path, line: () => lineOf?.(pointer.uri) };
    const kind = pointer.role === 'dialect' ? 'is checked against' : 'may refer to';
    return [
      ...sure.map((to) => ({ ...common, to, kind: 'refers to' })),
      ...possible.filter((to) => !sure.includes(to)).map((to) => ({ ...common, to, kind, guess: true })),
    ];
  });
}

/** The references of every JSON and YAML file, and those that the base had to files which are now deleted. */
export async function readReferences({ both, head, before, differences }: Comparison): Promise<Reference[]> {
  const changed = new Set(differences.map(({ path }) => path));
  const resolver = new Resolver(both);
  const read = async (tree: Tree, paths: readonly string[]): Promise<Document[]> => {
    const documents = await readDocuments(tree, paths, changed);
    for (const { path, ids } of documents) for (const id of ids) resolver.declare(path, id);
    return documents;
  };
  // Read first, since a file that changed its identifier is still referred to by the old one.
  const earlier = await read(
    before,
    before.paths.filter((path) => isDocument(path) && head.has(path)),
  );

  let references: Reference[] = [];
  const seen = new Set(both.paths.filter(isDocument));
  for (let paths = [...seen]; paths.length > 0;) {
    const found = (await read(both, paths)).flatMap((document) => referencesOf(resolver, document));
    references = references.concat(found);
    // A file with no extension shows itself to be a schema by being referred to.
    paths = found.map(({ to }) => to).filter((to) => extensionOf(to) === '' && !seen.has(to) && seen.add(to));
  }
  const dropped = earlier.flatMap((document) => referencesOf(resolver, { ...document, lineOf: undefined }));
  return references.concat(dropped.filter(({ to }) => !head.has(to)));
}
