// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';

export const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
export const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
export const MAX_YAML_EXPANSION = 5_000_000;

export interface YamlOptions {
  /** Every scalar is text, so that the version `1.10` is not the number 1.1. `<<` is then a plain key. */
  textOnly?: boolean;
  /** A repeated key replaces the earlier one, instead of being an error. */
  lastKeyWins?: boolean;
}

/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents: unknown[], allowance: number): void {
  let left = allowance;
  const walk = (value: unknown, depth: number): void => {
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0) throw new Error('its aliases expand too far');
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
    if (depth > MAX_YAML_DEPTH) throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
    for (const item of Object.values(value)) walk(item, depth + 1);
  };
  walk(documents, 0);
}

/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
export function parseYamlDocuments(text: string, { textOnly, lastKeyWins }: YamlOptions = {}): unknown[] {
  if (text.length > MAX_YAML_CHARACTERS) throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
  const options = {
    ...(textOnly && { schema: FAILSAFE_SCHEMA }),
    json: lastKeyWins,
    maxDepth: MAX_YAML_DEPTH,
    // Merging copies keys while it parses, and a key costs far more than a character.
    maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
  };
  const documents = loadAll(text, null, options);
  if (text.includes('&')) assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
  return documents;
}

/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
export function parseYaml(text: string, options?: YamlOptions): unknown {
  // A `---` at the end of a file opens a document that holds nothing.
  const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
  if (others.length > 0) throw new Error('it holds more than one document');
  return document;
}
