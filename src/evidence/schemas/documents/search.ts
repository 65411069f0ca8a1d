// Tells from their bytes which few of a repository's JSON and YAML files are worth parsing.
import { unique } from '../../../util/collections.js';
import { extensionOf, nameOf } from '../../../util/paths.js';
import { decodeText, escapeRegExp } from '../../../util/text.js';
import type { Tree } from '../../../git/tree.js';
import { isDocument } from '../files.js';

const LARGE_BYTES = 64 * 1024;
const API_PATH = /api|swagger|oas|schema|spec|contract/i;

/** The keys by which a document can take in a file that is no document. */
const EMBEDDING_KEYS = ['$ref', 'externalValue'];
const KEYS = [
  ...EMBEDDING_KEYS,
  '$id',
  '$schema',
  '$self',
  '$dynamicRef',
  '$recursiveRef',
  'discriminator',
  'operationRef',
  '\\u0024',
];

function textWith(keys: readonly string[], content: Buffer): string | undefined {
  const text = decodeText(content);
  return keys.some((key) => text.includes(key)) ? text : undefined;
}

/** The text, if it may hold a reference or an identifier. */
export function schemaText(content: Buffer): string | undefined {
  return textWith(KEYS, content);
}

/** The last segment, which a reference shares with the identifier that it means. */
export function lastNameOf(uri: string): string {
  return (
    uri
      .replace(/#.*/s, '')
      .split(/[/:\\]/)
      .at(-1) ?? ''
  );
}

/** The text, if it may declare one of these last names by an old draft's `id`, which is too common a word to search for. */
export function textDeclaring(names: ReadonlySet<string>, content: Buffer): string | undefined {
  const text = decodeText(content);
  for (const [, id = ''] of text.matchAll(/\bid["']?[ \t]{0,64}:\s{0,256}["']?([^\s"',}]{1,500})/g))
    if (names.has(lastNameOf(id))) return text;
  return undefined;
}

/**
 * Whether some document may refer to one of these files, which are not documents: an API description can take in
 * prose, examples and code samples. Most changes are of this sort, so large data files are passed over.
 */
export async function mayBeReferredTo(tree: Tree, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const documents = tree.paths.filter(isDocument);
  const large = new Set(
    await tree.largerThan(
      LARGE_BYTES,
      documents.filter((path) => !API_PATH.test(path)),
    ),
  );
  // A name may be percent-encoded, which leaves its extension as it is.
  const endings = unique(
    paths.map((path) => (path.endsWith('.json') ? nameOf(path) : extensionOf(path) || nameOf(path))),
  );
  const ending = new RegExp(`(?:${endings.map(escapeRegExp).join('|')})(?!\\w)`, 'i');
  let found = false;
  await tree.scan(
    documents.filter((path) => !large.has(path)),
    (_, content) => (found ||= ending.test(textWith(EMBEDDING_KEYS, content) ?? '')),
  );
  return found;
}
