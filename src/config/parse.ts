import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { ConfigError, messageOf } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { formatKeyPath, validate, type Problem } from '../core/validation.js';
import { coherenceProblems } from './coherence.js';
import type { Config } from './config.js';
import { configSchema } from './schema.js';

const QUOTE_HINT = 'Put a value that begins with "*", "!", "@" or "{" in quotes.';

/** Where the deepest existing key of `path` is written. */
function offsetOf(document: Document, path: Problem['path']): number {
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

function syntaxFault(document: Document): { offset: number; message: string } | undefined {
  let fault: { offset: number; message: string } | undefined;
  // An unquoted glob reads as an alias, which the parser lets pass.
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        fault ??= { offset: alias.range?.[0] ?? 0, message: `*${alias.source} names no anchor. ${QUOTE_HINT}` };
    },
  });
  const [error] = [...document.errors, ...document.warnings];
  if (fault || !error) return fault;
  const quotable = ['TAG_RESOLVE_FAILED', 'BAD_SCALAR_START', 'UNEXPECTED_TOKEN'].includes(error.code);
  const cause = error.code === 'MULTIPLE_DOCS' ? 'a second YAML document starts here' : error.message;
  return { offset: error.pos[0], message: `${cause}. ${quotable ? QUOTE_HINT : 'Fix the syntax there.'}` };
}

/** Reads a config in YAML or JSON. `file` is the name that errors give. */
export function parseConfig(content: string | Uint8Array, file: string): Config {
  const lines = new LineCounter();
  const text = typeof content === 'string' ? content : decodeText(content);
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  const errorAt = (offset: number, message: string): ConfigError =>
    new ConfigError(`${file}:${lines.linePos(offset).line || 1}: ${message}`);
  const errorFor = ({ path, message }: Problem): ConfigError =>
    errorAt(offsetOf(document, path), `${formatKeyPath(path) || 'the file'}: ${message}`);

  const fault = syntaxFault(document);
  if (fault) throw errorAt(fault.offset, fault.message);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw errorAt(0, `${messageOf(error)}. Write the values out.`);
  }
  if (value === null) throw errorAt(0, 'the file is empty. Begin it with `version: 1`, or delete it.');

  const result = validate(configSchema, value);
  if ('problem' in result) throw errorFor(result.problem);
  const [problem] = coherenceProblems(result.value);
  if (problem) throw errorFor(problem);
  return result.value;
}
