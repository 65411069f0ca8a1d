// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.
import { posix } from 'node:path';

/** Any text at all. */
export const ANY = '\uE000';
/** The repository's root folder. */
export const ROOT = '\uE001';
/** The process's working folder. */
export const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
export const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
export const MODULE = '\uE004';
/** Any part of one name: text without a slash. */
export const ANY_NAME = '\uE005';

const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];

export function rooted(path: string): string {
  return path === '' ? ROOT : `${ROOT}/${path}`;
}

export function isAnchored(text: string): boolean {
  return ANCHORS.includes(text.charAt(0));
}

export function isExact(text: string): boolean {
  return !text.includes(ANY) && !text.includes(ANY_NAME);
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

export function normalizeText(text: string): string {
  const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
  if (path.startsWith(ELSEWHERE)) return ELSEWHERE;
  // Going up from an unknown part may end anywhere below what precedes it.
  const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
  if (unknownParent) return normalizeText(path.slice(0, unknownParent.index + 1));
  if (!/^[\uE001\uE002]\//.test(path)) return posix.normalize(path);
  const tail = posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
  // Above the root lie folders whose names are not known, and which may lead back in.
  if (path.startsWith(ROOT) && isRelative(tail)) return ANY;
  return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}

export function joinText(parts: readonly string[]): string {
  return normalizeText(parts.filter(Boolean).join('/'));
}

/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
export function resolveText(parts: readonly string[]): string {
  const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
  const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
  return joinText(from).replace(/(.)\/$/, '$1');
}

export function parentText(text: string): string {
  return joinText([text, '..']).replace(/(.)\/$/, '$1');
}

/** For text that is no longer taken as a path, where a name is any text. */
export function loosened(text: string): string {
  return text.replaceAll(ANY_NAME, ANY);
}

export function showText(text: string): string {
  return text.replace(/[\uE000\uE005]/g, '*').replace(/[\uE001-\uE004]\/?/g, '');
}
