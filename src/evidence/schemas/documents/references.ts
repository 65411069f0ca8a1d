import { extensionOf } from '../../../util/paths.js';
import { decodeText, lineCounter } from '../../../util/text.js';
import type { Tree } from '../../../git/tree.js';
import { isDocument } from '../files.js';
import type { Reference } from '../reference.js';
import { Resolver } from './resolver.js';
import { scanDocument, type Scanned } from './scan.js';
import { lastNameOf, schemaText, textDeclaring } from './search.js';

interface Document extends Scanned {
  path: string;
  lineOf?: (uri: string) => number | undefined;
}

function lineFinder(text: string): (uri: string) => number | undefined {
  const lineAt = lineCounter(text);
  return (uri) => {
    const offset = text.indexOf(uri);
    return offset < 0 ? undefined : lineAt(offset);
  };
}

/** `textOf` passes over the files that are not worth parsing. */
async function readDocuments(
  tree: Tree,
  paths: readonly string[],
  textOf: (content: Buffer) => string | undefined,
): Promise<Document[]> {
  const documents: Document[] = [];
  await tree.scan(
    paths.filter((path) => tree.isFile(path)),
    (path, content) => {
      const text = textOf(content);
      if (text === undefined) return;
      const scanned = scanDocument(text);
      documents.push({ path, ...scanned, lineOf: scanned.pointers.length > 0 ? lineFinder(text) : undefined });
    },
  );
  return documents;
}

/** The identifiers that each of these documents declares. */
export async function idsIn(tree: Tree, paths: readonly string[]): Promise<Record<string, string[]>> {
  const documents = (await readDocuments(tree, paths, decodeText)).filter(({ ids }) => ids.length > 0);
  return Object.fromEntries(documents.map(({ path, ids }) => [path, ids.map(({ uri }) => uri)]));
}

function referencesOf(resolver: Resolver, { path, pointers, lineOf }: Document): Reference[] {
  return pointers.flatMap((pointer) => {
    const { sure, possible } = resolver.resolve(path, pointer);
    const common = { from: path, line: () => lineOf?.(pointer.uri) };
    const kind = pointer.role === 'dialect' ? 'is checked against' : 'may refer to';
    return [
      ...sure.map((to): Reference => ({ ...common, to, kind: 'refers to' })),
      ...possible.filter((to) => !sure.includes(to)).map((to): Reference => ({ ...common, to, kind, guess: true })),
    ];
  });
}

/** The references of every JSON and YAML file. */
export async function readReferences(tree: Tree): Promise<Reference[]> {
  const resolver = new Resolver(tree);
  const parsed = new Set<string>();
  const read = async (paths: readonly string[], textOf = schemaText): Promise<Document[]> => {
    const documents = await readDocuments(tree, paths, textOf);
    for (const { path, ids } of documents) {
      parsed.add(path);
      for (const id of ids) resolver.declare(path, id);
    }
    return documents;
  };

  const seen = new Set(tree.paths.filter(isDocument));
  let documents = await read([...seen]);
  // A file with no keyword may still declare, by an old draft's `id`, what a reference does not find.
  const unresolved = documents.flatMap(({ path, pointers }) =>
    pointers.filter((pointer) => pointer.role === 'reference' && resolver.resolve(path, pointer).sure.length === 0),
  );
  const names = new Set(unresolved.map(({ uri }) => lastNameOf(uri)));
  const plain = names.size > 0 ? [...seen].filter((path) => !parsed.has(path)) : [];
  await read(plain, (content) => textDeclaring(names, content));

  let references: Reference[] = [];
  while (documents.length > 0) {
    const found = documents.flatMap((document) => referencesOf(resolver, document));
    references = references.concat(found);
    // A file with no extension shows itself to be a schema by being referred to.
    const bare = found.map(({ to }) => to).filter((to) => extensionOf(to) === '' && !seen.has(to) && seen.add(to));
    documents = await read(bare);
  }
  return references;
}
