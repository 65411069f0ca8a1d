import type { Import } from './scan-result.js';

/** The `#import "./fragment.graphql"` lines that GraphQL loaders follow. */
export function scanGraphQl(text: string): Import[] {
  return text.split(/\r\n?|\n/).flatMap((line, index): Import[] => {
    const specifier = /^\s*#\s*import\b[^"']*["']([^"']+)["']/.exec(line)?.[1];
    return specifier === undefined ? [] : [{ specifier, line: index + 1, kind: 'code' }];
  });
}
