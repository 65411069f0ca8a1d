import { extensionOf, nameOf } from '../../../util/paths.js';

export const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
export const STYLE_EXTENSIONS = ['.css', '.scss', '.sass', '.less', '.styl', '.pcss'];
export const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];
/** Markup that may import code. Tools find such pages by themselves, so having no importer proves nothing. */
export const PAGE_EXTENSIONS = ['.html', '.mdx'];

export const GRAPHQL_EXTENSIONS = ['.graphql', '.gql'];

const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
  ...SCRIPT_EXTENSIONS,
  ...STYLE_EXTENSIONS,
  ...COMPONENT_EXTENSIONS,
  ...PAGE_EXTENSIONS,
  ...GRAPHQL_EXTENSIONS,
]);

/** Which syntax a script may hold. JSX and angle-bracket casts exclude each other. */
export type Dialect = 'js' | 'ts' | 'tsx';

export function dialectOf(extension: string): Dialect {
  return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'js';
}

export function isScript(path: string): boolean {
  return SCRIPTS.has(extensionOf(path));
}

export function isScanned(path: string): boolean {
  return SCANNED.has(extensionOf(path));
}

export function isDeclarationFile(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}

export function isTestLike(path: string): boolean {
  return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}

/** Installed packages that were committed: outside code, which is not read. */
export function isInstalled(path: string): boolean {
  return /(^|\/)(node_modules|\.yarn)\//.test(path);
}

/** A script that tools load by its name, such as `babel.config.js` or `.mocharc.cjs`. */
export function isToolConfig(path: string): boolean {
  return isScript(path) && /^\.|[.-]conf(ig)?\.|^vitest\.(workspace|projects)\./.test(nameOf(path));
}
