// JSON and YAML as JavaScript's tools accept them, within limits, and with the cause when a file cannot be read.
import stripJsonComments from 'strip-json-comments';
import { isRecord, once } from '../../../util/collections.js';
import { jsonExcess } from '../../../util/formats/json.js';
import type { Parsed } from '../../../util/formats/parsed.js';
import { messageOf } from '../../../util/errors.js';
import { decodeText, lineCounter } from '../../../util/text.js';
import { clip } from '../../../util/words.js';
import type { Tree } from '../../../git/tree.js';
import { stringsAt } from '../../../util/formats/tables.js';
import { MAX_CONFIG_BYTES, MAX_JSON_DEPTH } from './limits.js';

/** What `parse` makes of a file's text. It says what is wrong by throwing. An error is a clause: "it is…". */
export function attempt<T>(bytes: Buffer, most: number, parse: (text: string) => T): Parsed<T> {
  if (bytes.length > most) return { error: `it is larger than ${most / 2 ** 20} MiB` };
  const text = decodeText(bytes);
  // YAML may take the markers for text, so a failure to parse cannot be waited for.
  const conflict = text.includes('<<<<<<<') ? text.search(/^<{7}/m) : -1;
  if (conflict >= 0) return { error: `it has a merge conflict at line ${lineCounter(text)(conflict)}` };
  try {
    return { value: parse(text) };
  } catch (error) {
    return { error: clip(messageOf(error).split('\n', 1).join(), 160) };
  }
}

function parseStrictly(json: string): unknown {
  const excess = jsonExcess(json, MAX_JSON_DEPTH);
  if (excess !== undefined) throw new Error(`it ${excess}`);
  return JSON.parse(json);
}

/** With comments and trailing commas. Of a repeated key the last holds, as it does for npm and TypeScript. */
export function parseJson(text: string): unknown {
  try {
    return parseStrictly(text);
  } catch {
    const json = stripJsonComments(text, { trailingCommas: true });
    try {
      return json.trim() === '' ? {} : parseStrictly(json);
    } catch (error) {
      // The parser's own words differ between versions of Node, and a plan must not.
      throw error instanceof SyntaxError ? new Error('it is not valid JSON') : error;
    }
  }
}

function jsonIn(_path: string, bytes: Buffer): Parsed {
  return attempt(bytes, MAX_CONFIG_BYTES, parseJson);
}

export function jsonReading(tree: Tree, path: string): Parsed {
  return tree.derive(path, jsonIn);
}

/** Only a repository with YAML loads its parser. */
const yamlReader = once(async () => {
  const { parseYaml } = await import('../../../util/formats/yaml.js');
  return (_path: string, bytes: Buffer): Parsed => attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
});

export async function yamlReading(tree: Tree, path: string): Promise<Parsed> {
  return tree.derive(path, await yamlReader());
}

/** Undefined when it cannot be read. */
export function readJson(tree: Tree, path: string): unknown {
  return jsonReading(tree, path).value;
}

/** Undefined when it cannot be read. */
export async function readYaml(tree: Tree, path: string): Promise<unknown> {
  return (await yamlReading(tree, path)).value;
}

/** For a file that is of no use unless it holds keys and their values. */
export function asTable({ value, error }: Parsed): Parsed<Record<string, unknown>> {
  return isRecord(value) ? { value } : { error: error ?? 'it holds no keys' };
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** The same for paths, which may be written as on Windows. */
export function pathsIn(value: unknown): string[] {
  return stringsAt(value).map((path) => path.replaceAll('\\', '/'));
}
