// go.mod and go.work, which share one syntax.
import { unescaped } from '../compiled/tokens.js';

export interface Requirement {
  version: string;
  isIndirect: boolean;
}

export interface Replacement {
  path: string;
  /** A folder, or another module. */
  target: string;
  /** The directive as written, without layout. */
  text: string;
}

export interface ModFile {
  module?: string;
  requires: Map<string, Requirement>;
  replaces: Replacement[];
  uses: string[];
  /** The directives that bear on every package, such as `go` and `godebug`, in a fixed order. */
  settings: string[];
  /** The first line that cannot be read. */
  brokenAt?: number;
}

const WORDS = /\/\/[^\n]*|"(?:[^"\\]|\\.){0,4096}"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/)){1,1000}/g;
/** They say what to publish or to install, and change no build. */
const IDLE = new Set(['retract', 'tool']);

export function isFolderTarget(target: string): boolean {
  return /^(\.\.?([/\\]|$)|([a-z]:)?[/\\])/i.test(target);
}

function unquoted(word: string): string {
  if (word.startsWith('"')) return unescaped(word.slice(1, -1));
  return word.startsWith('`') ? word.slice(1, -1) : word;
}

export function parseModFile(text: string): ModFile {
  const file: ModFile = { requires: new Map(), replaces: [], uses: [], settings: [] };
  const lines = text.split(text.includes('\n') ? '\n' : '\r');
  let block: string | undefined;
  for (const [index, line] of lines.entries()) {
    const expect = (holds: boolean): void => void (file.brokenAt ??= holds ? undefined : index + 1);
    const written = line.match(WORDS) ?? [];
    const comment = written.find((word) => word.startsWith('//')) ?? '';
    const words = written.filter((word) => word !== comment).map(unquoted);
    if (words.length === 0) continue;
    if (words[0] === ')' || words[1] === '(') {
      // A block's entries stand on lines of their own.
      expect(block === undefined ? /^\w+ \(( \))?$/.test(words.join(' ')) : words.length === 1);
      block = words.includes(')') ? undefined : words[0];
      continue;
    }
    const [verb = '', path = '', ...rest] = block === undefined ? words : [block, ...words];
    expect(/^[a-z]+$/.test(verb));
    if (verb === 'module') file.module = path;
    else if (verb === 'use') file.uses.push(path);
    else if (verb === 'require') {
      const version = [file.requires.get(path)?.version ?? [], rest].flat().join(' ');
      file.requires.set(path, { version, isIndirect: /^\/\/\s*indirect\b/.test(comment) });
      expect(rest.length === 1);
    } else if (verb === 'replace') {
      file.replaces.push({ path, target: rest[rest.indexOf('=>') + 1] ?? '', text: rest.join(' ') });
      expect(rest.includes('=>'));
    } else if (!IDLE.has(verb)) file.settings.push([verb, path, ...rest].join(' '));
  }
  file.settings.sort();
  if (block !== undefined) file.brokenAt ??= lines.length;
  return file;
}
