import { extensionOf } from '../../../../util/paths.js';
import { decodeText } from '../../../../util/text.js';
import {
  COMPONENT_EXTENSIONS,
  dialectOf,
  GRAPHQL_EXTENSIONS,
  PAGE_EXTENSIONS,
  STYLE_EXTENSIONS,
  type Dialect,
} from '../files.js';
import { scanGraphQl } from './graphql.js';
import { splitMarkup } from './markup.js';
import { emptyScan, type ScanResult } from './scan-result.js';
import { scanScript } from './script.js';
import { scanStyles } from './styles.js';

function isMarkup(extension: string): boolean {
  return COMPONENT_EXTENSIONS.includes(extension) || PAGE_EXTENSIONS.includes(extension);
}

/** The code that a file holds, for the full parser. */
export function scriptOf(path: string, bytes: Buffer): { script: string; dialect: Dialect } {
  const extension = extensionOf(path);
  const text = decodeText(bytes);
  return isMarkup(extension) ? splitMarkup(text, extension) : { script: text, dialect: dialectOf(extension) };
}

export function scanFile(path: string, bytes: Buffer): ScanResult {
  const extension = extensionOf(path);
  if (STYLE_EXTENSIONS.includes(extension)) return { ...emptyScan(), imports: scanStyles(decodeText(bytes)) };
  if (GRAPHQL_EXTENSIONS.includes(extension)) return { ...emptyScan(), imports: scanGraphQl(decodeText(bytes)) };
  if (!isMarkup(extension)) return scanScript(bytes, dialectOf(extension));
  const { script, dialect, imports } = splitMarkup(decodeText(bytes), extension);
  const result = scanScript(Buffer.from(script), dialect);
  return { ...result, imports: [...result.imports, ...imports] };
}
