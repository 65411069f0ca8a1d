import stripJsonComments from 'strip-json-comments';
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import { attempt, ConfigError, messageOf } from '../util/errors.js';
import { decodeText, lineCounter } from '../util/text.js';
import { formatKeyPath, validate, type KeyError } from '../util/formats/validation.js';
import { coherenceErrors } from './coherence.js';
import type { Config } from './config.js';
import { MAX_CONFIG_BYTES } from './limits.js';
import { configSchema } from './schema.js';
import { assertFewTokens, assertSyntax, LocatedError } from './syntax.js';

/** Where the deepest existing key of `path` is written. */
function offsetOf(document: Document, path: KeyError['path']): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const marker = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

/** JSON is YAML, unless it has comments. They become spaces, so that lines keep their numbers. */
function withoutJsonComments(text: string): string {
  if (!/^\s*[{/]/.test(text)) return text;
  const json = stripJsonComments(text, { trailingCommas: true });
  return attempt((): unknown => JSON.parse(json)) === undefined ? text : json;
}

function textOf(content: string | Uint8Array): string {
  if (content.length > MAX_CONFIG_BYTES)
    throw new LocatedError(0, `the file is larger than ${MAX_CONFIG_BYTES / 2 ** 20} MiB. Use globs for long lists.`);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.includes('\0')) throw new LocatedError(0, 'the file holds NUL characters. Save it as UTF-8.');
  const yaml = withoutJsonComments(text.replace(/\r\n?/g, '\n'));
  assertFewTokens(yaml);
  return yaml;
}

/** In a matrix, `3.10` is a version, and not the number 3.1. */
function keepVersions(document: Document): void {
  visit(document, {
    Scalar(_, node, path) {
      const holder = path.at(-4);
      const isInMatrix = isPair(holder) && isScalar(holder.key) && holder.key.value === 'matrix' && isSeq(path.at(-1));
      if (isInMatrix && /^\d+\.\d*0$/.test(node.source ?? '')) node.value = node.source;
    },
  });
}

function valueOf(document: Document): unknown {
  assertSyntax(document);
  keepVersions(document);
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new LocatedError(0, `${messageOf(error)}. Write the values out.`);
  }
}

function configOf(document: Document): Config {
  const located = ({ path, message }: KeyError): LocatedError =>
    new LocatedError(offsetOf(document, path), `${formatKeyPath(path) || 'the file'}: ${message}`);
  const value = valueOf(document);
  if (value === null) throw new LocatedError(0, 'the file is empty. Begin it with `version: 1`, or delete it.');
  const { value: config, error } = validate(configSchema, value);
  if (error) throw located(error);
  const [conflict] = coherenceErrors(config);
  if (conflict) throw located(conflict);
  return config;
}

/** What comes along when text is copied from a web page, and is hard to see. */
function pastingHint(line = ''): string {
  if (line.startsWith('```')) return ' Remove the ``` lines.';
  return /[\u00a0\u200b]/.test(line) ? ' The line holds a no-break or zero-width space: type it again.' : '';
}

/** Reads a config in YAML or JSON. `file` is the name that errors give. */
export function parseConfig(content: string | Uint8Array, file: string): Config {
  let text = '';
  try {
    text = textOf(content);
    return configOf(parseDocument(text, { prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' }));
  } catch (error) {
    if (!(error instanceof LocatedError)) throw error;
    const line = lineCounter(text)(error.offset);
    throw new ConfigError(`${file}:${line}: ${error.message}${pastingHint(text.split('\n', line).at(-1))}`);
  }
}
