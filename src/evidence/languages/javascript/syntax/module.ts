import type { File, Node } from '@babel/types';
import type { Dialect } from '../files.js';
import { MAX_PARSED_BYTES } from '../limits.js';
import { scriptOf } from '../scan/scan.js';
import { Bindings } from './bindings.js';
import { parentsUnder, parseScript } from './parse.js';

export interface ParsedModule {
  path: string;
  dialect: Dialect;
  file: File;
  parents: Map<Node, Node | undefined>;
  bindings: Bindings;
}

/** Throws when the file does not parse. */
export function parseModule(path: string, bytes: Buffer): ParsedModule {
  if (bytes.length > MAX_PARSED_BYTES) throw new RangeError('it is too large');
  const { script, dialect } = scriptOf(path, bytes);
  const file = parseScript(script, dialect);
  const parents = parentsUnder(file.program);
  return { path, dialect, file, parents, bindings: new Bindings(parents) };
}
