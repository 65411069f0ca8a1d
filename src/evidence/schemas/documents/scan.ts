// Finds the references and identifiers in one JSON or YAML document.
import stripJsonComments from 'strip-json-comments';
import { groupBy, isRecord } from '../../../util/collections.js';
import { parseYamlDocuments } from '../../../util/formats/yaml.js';

/** A URI as it is written, and the identifier of the nearest schema around it. */
export interface Written {
  uri: string;
  scope?: Written;
}

export interface Pointer extends Written {
  /** A `mapping` may hold a schema's name in place of a URI. A `dialect` is what the document is checked against. */
  role: 'reference' | 'mapping' | 'dialect';
}

export interface Scanned {
  ids: Written[];
  pointers: Pointer[];
}

const ROLES = new Map<string, Pointer['role']>([
  ['$ref', 'reference'],
  ['$dynamicRef', 'reference'],
  ['$recursiveRef', 'reference'],
  ['operationRef', 'reference'],
  ['externalValue', 'reference'],
  ['defaultMapping', 'mapping'],
  ['$schema', 'dialect'],
]);

/** A larger one is searched, and not parsed. */
export const MAX_DOCUMENT_CHARACTERS = 32 * 2 ** 20;

/** A value in any of the syntaxes, after YAML's anchor and tag. A folded value stands on the next line. */
const LOOSE_VALUE = String.raw`(?:[&!]\S{1,100}\s{1,256}){0,2}(?:[>|][+-]?\s{1,256})?(?=(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s,{}[\]"']{1,500})))`;
const LOOSE_PAIR = new RegExp(String.raw`(?<![\w$])([\w$]{1,64})["']?[ \t]{0,64}:\s{0,256}${LOOSE_VALUE}`, 'g');
const ANCHORED = new RegExp(String.raw`&([\w.-]{1,100})\s{1,256}${LOOSE_VALUE}`, 'g');

function add({ pointers }: Scanned, role: Pointer['role'] | undefined, value: unknown, scope?: Written): void {
  const uri = typeof value === 'string' ? value.trim() : '';
  if (role && uri !== '' && !uri.startsWith('#')) pointers.push({ role, uri, scope });
}

/** Drafts 3 and 4 write `id`. Below the root of any other document, that is ordinary data. */
function idOf(node: Record<string, unknown>, takesPlainId: boolean): string | undefined {
  const id = node['$id'] ?? node['$self'] ?? (takesPlainId ? node['id'] : undefined);
  return typeof id === 'string' && id !== '' && !id.startsWith('#') ? id : undefined;
}

function walk(root: unknown, scanned: Scanned): void {
  const isOldDraft = isRecord(root) && typeof root['$schema'] === 'string' && /draft-0[34]/.test(root['$schema']);
  // A YAML alias repeats a node, which may even hold itself.
  const scopes = new Map<unknown, Written | undefined>([[root, undefined]]);
  for (const [node, outer] of scopes) {
    if (typeof node !== 'object' || node === null || ArrayBuffer.isView(node)) continue;
    let scope = outer;
    if (isRecord(node)) {
      const id = idOf(node, isOldDraft || node === root);
      if (id !== undefined) scanned.ids.push((scope = { uri: id, scope: outer }));
      for (const [key, role] of ROLES) add(scanned, role, node[key], scope);
      const mapping = isRecord(node['discriminator']) ? node['discriminator']['mapping'] : undefined;
      if (isRecord(mapping)) for (const value of Object.values(mapping)) add(scanned, 'mapping', value, scope);
    }
    for (const child of Object.values(node))
      if (typeof child === 'object' && !scopes.has(child)) scopes.set(child, scope);
  }
}

function* loosePairs(text: string, pattern: RegExp): Generator<[key: string, value: string]> {
  for (const [, key = '', double, single, plain = ''] of text.matchAll(pattern))
    yield [key, (double ?? single ?? plain).replaceAll('\\/', '/')];
}

/** For a template, JSON5, YAML with tags of its own, or a file that is broken: whatever looks like a reference. */
function scanLoosely(text: string): Scanned {
  const scanned: Scanned = { ids: [], pointers: [] };
  const hasMappings = text.includes('discriminator');
  const anchored = groupBy(loosePairs(text, ANCHORED), ([name]) => `*${name}`);
  for (const [key, written] of loosePairs(text, LOOSE_PAIR)) {
    const isId = key === '$id' || key === '$self' || (key === 'id' && scanned.ids.length === 0);
    const role = ROLES.get(key) ?? (hasMappings ? 'mapping' : undefined);
    if (isId) scanned.ids.push({ uri: written });
    else if (role && anchored.has(written)) {
      // An anchor's name may be given again, so each of its values counts, once.
      for (const [, uri] of anchored.get(written)?.splice(0) ?? []) add(scanned, 'reference', uri, scanned.ids[0]);
    } else add(scanned, role, written, scanned.ids[0]);
  }
  return scanned;
}

/** Undefined for a text that does not parse, or is past a limit. */
function parse(text: string): unknown[] | undefined {
  if (text.length > MAX_DOCUMENT_CHARACTERS) return undefined;
  const parsers = [
    (): unknown[] => [JSON.parse(text)],
    (): unknown[] =>
      /^\s*[{[/]/.test(text)
        ? [JSON.parse(stripJsonComments(text, { trailingCommas: true }))]
        : parseYamlDocuments(text, { lastKeyWins: true }),
  ];
  for (const parser of parsers) {
    try {
      return parser();
    } catch {
      continue;
    }
  }
  return undefined;
}

export function scanDocument(text: string): Scanned {
  const roots = parse(text);
  if (!roots) return scanLoosely(text);
  const scanned: Scanned = { ids: [], pointers: [] };
  for (const root of roots) walk(root, scanned);
  return scanned;
}
