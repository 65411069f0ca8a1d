// Python erases nothing: docstrings and annotations are values at run time. Only comments and layout can go.
import { isAscii } from 'node:buffer';
import { mayBeObeyed } from '../../edits/comments.js';
import { sketchBy, type EditRules, type SyntaxNode, type Version } from '../../edits/syntax.js';
import { decodeSource } from './syntax/decode.js';
import { linesOf, type Token } from './syntax/tokens.js';

/** A backslash that joins nothing, and indentation whose meaning depends on the width of a tab. */
const DOUBTFUL_LAYOUT = /\\\n[ \t]*(#|\n|(?![^]))|^[ \t]*\\$|^ *\t|^[ \t]+\f/m;
const OTHER_ENCODING = /coding[:=](?![ \t]*utf-?8)/i;
const INTERPRETER_COMMENT = /^!|coding[:=]/;
/** Ways to the source, the comments or the line numbers of code that is loaded. */
const LOOKS_AT_SOURCE =
  /\b(get_?source\w*|findsource|getcomments|get(inner|outer)frames|getframeinfo|inspect\.(stack|trace)|extract_(stack|tb)|linecache|(\w+_|co_first)?lineno|co_(lines|positions)|(import|from) +(sphinx|pydoc|mypy|pylint|flake8|pycodestyle|black|libcst|astroid|griffe|triton)\w*|(import|from) +(tap|simple_parsing|tyro|draccus|pyrallis|fastcore|pdoc))\b|\.(__file__|origin)\b|\binspect\.get(abs)?file\b/;

function leafOf(token: Token): SyntaxNode | string {
  if (token.type === 'group') return { type: token.text, line: token.line, children: itemsOf(token.tokens) };
  if (token.type !== 'string') return token.text;
  // The choice of quotes is layout. Escapes and the fields of an f-string are compared as they are written.
  const [, prefix, content] = /^([rbu]*)["']([^"'\\]*)["']$/i.exec(token.written) ?? [];
  return content === undefined ? token.written : `${prefix}"${content}"`;
}

/** A last comma means nothing where another has already made a list. */
function itemsOf(tokens: readonly Token[]): SyntaxNode['children'] {
  const texts = tokens.map(({ text }) => text);
  const isSpare =
    texts.at(-1) === ',' &&
    texts.at(-2) !== ',' &&
    texts.slice(0, -1).includes(',') &&
    !texts.some((text) => text === 'lambda' || text === 'for');
  return (isSpare ? tokens.slice(0, -1) : tokens).map(leafOf);
}

/** Libraries make help text and schemas of the comments above and beside a class's fields. */
function isField(block: SyntaxNode, [name, next]: readonly Token[]): boolean {
  return block.children[0] === 'class' && name !== undefined && next?.text === ':';
}

/** Each statement holds its tokens, and then the statements of its block. */
function read(_path: string, bytes: Buffer): Version | undefined {
  const { value: text } = decodeSource(bytes);
  if (text === undefined || DOUBTFUL_LAYOUT.test(text)) return undefined;
  // Python refuses bytes that a declared encoding lacks, even in a comment.
  if (!isAscii(bytes) && OTHER_ENCODING.test(text.split('\n', 2).join('\n'))) return undefined;
  // A script's dependencies are a block of comments.
  const keepsAll = /^# \/\/\/ \w/m.test(text);
  const code: SyntaxNode = { type: 'module', line: 1, children: [] };
  const blocks = [{ indent: 0, node: code }];
  const directives: string[] = [];
  const comments: string[] = [];
  let [last, count] = [code, 0];
  const onComment = (body: string, line: number): void => {
    if (line <= 2 && INTERPRETER_COMMENT.test(body)) directives.push(`line ${line} ${body}`);
    else if (keepsAll || mayBeObeyed(body)) directives.push(`${count} ${body.trim()}`);
    else comments.push(`${count} ${body.trim()}`);
  };
  for (const { indent, tokens } of linesOf(text, onComment)) {
    if (indent > (blocks.at(-1)?.indent ?? 0)) {
      if (last.children.at(-1) !== ':') return undefined;
      blocks.push({ indent, node: last });
    }
    while (indent < (blocks.at(-1)?.indent ?? 0)) blocks.pop();
    const block = blocks.at(-1);
    if (block?.indent !== indent) return undefined;
    last = { type: 'statement', line: tokens[0]?.line ?? 1, children: tokens.map(leafOf) };
    block.node.children.push(last);
    if (isField(block.node, tokens)) directives.push(...comments);
    comments.length = 0;
    count++;
  }
  code.children.push({ type: 'directives', line: 1, children: directives });
  return { code };
}

export const edits: EditRules = {
  compares: (path) => path.endsWith('.py'),
  sketch: sketchBy(/#.*|(\w+)/g),
  read,
  inspector: () => (path, text) => path.endsWith('.py') && LOOKS_AT_SOURCE.test(text),
};
