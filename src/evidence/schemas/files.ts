import { extensionOf, nameOf } from '../../core/paths.js';

const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
/** Common files that are never schemas, though one may take a value from them. */
const TOOL_FILE =
  /^(package|composer|deno|nx|turbo|project|[jt]sconfig(\..+)?|package-lock|npm-shrinkwrap|pnpm-lock|pnpm-workspace)\.(jsonc?|yaml)$/;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;

/** A JSON or YAML file that may be a schema or a part of one. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(path) && !TOOL_FILE.test(nameOf(path));
}

export function isProto(path: string): boolean {
  return extensionOf(path) === '.proto';
}

export function isBufConfig(path: string): boolean {
  return BUF_CONFIG.test(nameOf(path));
}
