import type { Import } from './scan-result.js';

const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
/** Any name but those that the runners bring. */
const SHORT_ENVIRONMENT =
  /@(?:jest|vitest)-environment[ \t]+(?!(?:node|jsdom|happy-dom|edge-runtime)(?![\w-]))(\w[^\s*]*)/;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;

export function jsxRuntimes(source: string | undefined): string[] {
  return source === undefined ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}

/** The modules that a comment names to tools: JSDoc types, triple-slash references and pragmas. */
export function importsInComment(comment: string, line: number, readsJsDoc: boolean): Import[] {
  const found = (pattern: RegExp, kind: Import['kind']): Import[] =>
    [...comment.matchAll(pattern)].map(([, specifier = '']) => ({ specifier, line, kind }));
  const reference = TRIPLE_SLASH.exec(comment)?.[1];
  if (reference !== undefined)
    return [{ specifier: reference.startsWith('.') ? reference : `./${reference}`, line, kind: 'types' }];
  const types =
    readsJsDoc && comment.startsWith('/**') ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, 'types')) : [];
  const name = SHORT_ENVIRONMENT.exec(comment)?.[1];
  const environments = name === undefined ? [] : [name, `jest-environment-${name}`, `vitest-environment-${name}`];
  const implied = [...jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]), ...environments].map((specifier): Import => ({
    specifier,
    line,
    kind: 'implied',
  }));
  return [...types, ...found(ENVIRONMENT, 'code'), ...implied];
}
