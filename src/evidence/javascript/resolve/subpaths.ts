import { stringsIn } from '../json.js';

/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
export function mapTargets(map: Record<string, unknown>, request: string): string[] {
  if (Object.hasOwn(map, request)) return stringsIn(map[request]);
  return Object.entries(map).flatMap(([key, targets]) => {
    const [prefix = '', suffix] = key.split('*');
    if (!request.startsWith(prefix)) return [];
    if (suffix === undefined)
      return key.endsWith('/') ? stringsIn(targets).map((target) => target + request.slice(key.length)) : [];
    if (request.length < prefix.length + suffix.length || !request.endsWith(suffix)) return [];
    const matched = request.slice(prefix.length, request.length - suffix.length);
    return stringsIn(targets).map((target) => target.replaceAll('*', () => matched));
  });
}

/** `@scope/name/sub` as its package's name and the rest. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const segments = specifier.split('/');
  const count = specifier.startsWith('@') ? 2 : 1;
  return { name: segments.slice(0, count).join('/'), subpath: segments.slice(count).join('/') };
}
