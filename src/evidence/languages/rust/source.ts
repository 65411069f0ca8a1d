// What a Rust file brings in: modules, included files, and what it reads and runs.
import type { Effect } from '../../effects/effect.js';
import { TOO_LONG, rootSearch } from '../compiled/paths.js';
import { scanner } from '../compiled/scanner.js';
import { Code, quotedString, rawString, type Syntax } from '../compiled/tokens.js';
import { effectsAt, commandTypes, stepsUp } from './calls.js';
import { RustExpressions } from './expressions.js';

interface Found {
  line: number;
  /** It is compiled only for the crate's own tests. */
  isTest: boolean;
}

export interface ModuleItem extends Found {
  /** The inline modules around it, as folders. */
  within: string[];
  name: string;
  /** What its `#[path]` attributes say. */
  paths: string[];
}

export interface Include extends Found {
  text: string;
  use: 'code' | 'data' | 'docs';
}

export interface Source {
  modules: ModuleItem[];
  includes: Include[];
  effects: (Effect & Found)[];
  /** It may see the version, description or the like of the crate that it is compiled in. */
  seesLabels: boolean;
  exportsMacros: boolean;
  /** It asks Cargo where the crate's README or licence is. */
  namesReadme: boolean;
}

const RAW_STRING = /[bc]?r(#{0,255})"/y;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\])'/uy;

const RUST_SYNTAX: Syntax = {
  nestsComments: true,
  literalAt(text, at) {
    if (text[at] === '"') return quotedString(text, at, true);
    CHARACTER.lastIndex = RAW_STRING.lastIndex = at;
    if (text[at] === "'") return CHARACTER.test(text) ? { end: CHARACTER.lastIndex } : undefined;
    const raw = 'bcr'.includes(text.charAt(at)) ? RAW_STRING.exec(text) : null;
    return raw ? rawString(text, at + raw[0].length, `"${raw[1]}`) : undefined;
  },
};

const SEES_LABELS =
  /CARGO_PKG_(?!NAME)|\b(crate_(version|authors|description)|command|app_from_crate|setup_panic)!|#\[(command|clap|structopt)\b|derive\([^)]{0,200}\b(Parser|StructOpt)\b/;
export const MAX_MODULE_DEPTH = 64;

function isTestAttribute(code: Code, open: number): boolean {
  const last = code.after(open) - 2;
  if (code.at(open + 1) !== 'cfg') return code.at(last) === 'test';
  const conditions = code.reads(open + 3, 'all', '(') ? code.items(open + 4) : code.items(open + 2);
  return conditions.some(([start, end]) => end === start + 1 && /^(doc)?test$/.test(code.at(start)));
}

/** The index that follows the item at `index`. Where it may be a field, a comma ends it too. */
function itemEnd(code: Code, index: number, ends = /^[;,{})\]]$/): number {
  let end = index;
  while (end < code.tokens.length && !ends.test(code.at(end))) end = code.after(end);
  return code.after(end);
}

function unread(effect: Effect): Source {
  return {
    modules: [],
    includes: [],
    effects: [{ ...effect, isTest: false }],
    seesLabels: true,
    exportsMacros: true,
    namesReadme: false,
  };
}

/** Examples in documentation run as tests. */
function addExamples({ comments }: Code, { effects, includes }: Source): void {
  for (const { text, line } of comments.filter((comment) => /^\/(\/[/!]|\*[*!])/.test(comment.text))) {
    for (const [, path = ''] of text.matchAll(/\("(\.\.\/[^"\n]{1,300})"/g)) {
      effects.push({ kind: 'string', text: path, line, isTest: true });
      if (text.includes('include_')) includes.push({ text: path, use: 'docs', line, isTest: true });
    }
  }
}

export function readSource(text: string | undefined): Source {
  const code = new Code(text ?? '', RUST_SYNTAX);
  if (text === undefined || code.isCutShort) return unread(TOO_LONG);
  const expressions = new RustExpressions(code);
  const source: Source = {
    modules: [],
    includes: [],
    effects: [],
    seesLabels: SEES_LABELS.test(text),
    exportsMacros: /#\[(macro_export|proc_macro)/.test(text),
    namesReadme: /CARGO_PKG_(README|LICENSE_FILE)/.test(text),
  };
  const commands = commandTypes(text);
  const inTests = new Uint8Array(code.tokens.length);
  const inline: { name: string; end: number }[] = [];
  let paths: string[] = [];
  let [testsEnd, attributeEnd, docsEnd, ownFolderEnd, functionEnd] = [0, 0, 0, 0, 0];

  for (let index = 0; index < code.tokens.length; index++) {
    const word = code.at(index);
    const found = { line: code.lineOf(index), isTest: index < testsEnd };
    inTests[index] = Number(found.isTest);
    while (index >= (inline.at(-1)?.end ?? Infinity)) inline.pop();
    if (word === '#' && index >= attributeEnd) {
      const open = index + (code.at(index + 1) === '!' ? 2 : 1);
      if (code.at(open) !== '[') continue;
      attributeEnd = code.after(open);
      if (!found.isTest && isTestAttribute(code, open))
        testsEnd = open === index + 1 ? itemEnd(code, attributeEnd) : (inline.at(-1)?.end ?? code.tokens.length);
    } else if (index < attributeEnd && code.reads(index, 'path', '=') && code.stringAt(index + 2) !== undefined) {
      paths.push(code.stringAt(index + 2) ?? '');
      if (/^(\[|,)$/.test(code.at(index - 1))) expressions.absorb(index + 2);
    } else if (index < attributeEnd && code.reads(index, 'doc', '=')) docsEnd = attributeEnd;
    else if (word === 'mod' && code.isWord(index + 1)) {
      const last = index + (code.reads(index + 1, 'r', '#') ? 3 : 1);
      const name = code.at(last);
      if (code.at(last + 1) === ';')
        source.modules.push({ ...found, name, paths, within: inline.map((outer) => outer.name) });
      else if (code.at(last + 1) === '{') inline.push({ name: paths[0] ?? name, end: code.after(last + 1) });
      if (inline.length > MAX_MODULE_DEPTH)
        return unread({
          kind: 'opaque',
          boundary: 'unparsed',
          reach: 'code',
          detail: `nests modules more than ${MAX_MODULE_DEPTH} deep`,
          line: found.line,
        });
      paths = [];
    } else if (/^include(_str|_bytes)?$/.test(word) && code.at(index + 1) === '!') {
      const use = word === 'include' ? 'code' : index < docsEnd ? 'docs' : 'data';
      source.includes.push({ ...found, use, text: expressions.argument(index + 2, true) });
    } else if (word === ';' || word === '{') paths = index < attributeEnd ? paths : [];
    else if (word === 'fn' && index >= functionEnd) functionEnd = itemEnd(code, index, /^[;{})\]]$/);
    else if (code.stringAt(index) === 'CARGO_MANIFEST_DIR' || /^current_(dir|exe)$/.test(word))
      ownFolderEnd = functionEnd;
    else if (code.isWord(index)) {
      if (index < ownFolderEnd && stepsUp(code, expressions, index))
        source.effects.push({ ...rootSearch(found.line), ...found });
      for (const effect of effectsAt(code, expressions, index, commands)) source.effects.push({ ...effect, ...found });
    }
  }
  for (const [index, effect] of expressions.mentions())
    source.effects.push({ ...effect, isTest: inTests[index] === 1 });
  addExamples(code, source);
  return source;
}

export const sourceAt = scanner(readSource);
