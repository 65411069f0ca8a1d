import { stringsAt } from '../../../../util/formats/tables.js';
import { patternSource } from '../../../effects/places.js';

/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
export function mapTargets(map: Record<string, unknown>, request: string): string[] {
  if (Object.hasOwn(map, request)) return stringsAt(map[request]);
  return Object.entries(map).flatMap(([key, targets]) => {
    const [prefix = '', suffix] = key.split('*');
    if (!request.startsWith(prefix)) return [];
    if (suffix === undefined)
      return key.endsWith('/') ? stringsAt(targets).map((target) => target + request.slice(key.length)) : [];
    if (request.length < prefix.length + suffix.length || !request.endsWith(suffix)) return [];
    const matched = request.slice(prefix.length, request.length - suffix.length);
    return stringsAt(targets).map((target) => target.replaceAll('*', () => matched));
  });
}

/** `@scope/name/sub` as its package's name and the rest. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const first = specifier.indexOf('/');
  const end = specifier.startsWith('@') && first >= 0 ? specifier.indexOf('/', first + 1) : first;
  return end < 0
    ? { name: specifier, subpath: '' }
    : { name: specifier.slice(0, end), subpath: specifier.slice(end + 1) };
}

/** For a package's name that has unknown parts. */
export function namePattern(name: string): RegExp {
  return new RegExp(`^${patternSource(name)}$`);
}
