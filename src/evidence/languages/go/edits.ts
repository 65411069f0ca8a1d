// Go's tokens, with the semicolons that its line ends stand for, nested by their brackets.
import { mayBeObeyed } from '../../edits/comments.js';
import { sketchBy, type EditRules, type SyntaxNode, type Version } from '../../edits/syntax.js';

const TOKEN =
  /[ \t\r]+|\n|\/\/[^\n]*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\.?\d(?:[eEpP][-+]|[\w.])*|[\p{L}\p{Nd}_]+|\.\.\.|&&|\|\||<-|\+\+|--|(?:<<|>>|&\^|\/(?!\*)|[-+*%&|^<>=!:])=?|[~.,;()[\]{}]/uy;
const ENDS_STATEMENT = /^([\p{L}\d_"'`)\]}]|\.\d|\+\+|--)/u;
const NEEDS_MORE =
  /^(case|chan|const|default|defer|else|for|func|go|goto|if|import|interface|map|package|range|select|struct|switch|type|var)$/;
/** The compiler's own, whose place on their line and among blank lines counts. */
const COMPILER_DIRECTIVE = /^\/[/*](line |extern |export |go:|\s*\+build)/;
/** Ways to the source or the line numbers of compiled code. A test that lists its folder picks the files by `.go`. */
const LOOKS_AT_SOURCE =
  /"go\/(ast|parser|doc|build|types|format|importer)"|golang\.org\/x\/tools|\.go["`]|\bruntime\.(Callers?|Stack|FuncForPC)\(|\bdebug\.(Print)?Stack\(|\bL(short|long)file\b|\b(AddSource|AddCaller|ReportCaller)\b/;

function read(_path: string, bytes: Buffer): Version | undefined {
  const text = bytes.toString();
  const code: SyntaxNode = { type: 'file', line: 1, children: [] };
  const open = [code];
  let [at, line, previous, lastCode] = [0, 1, '', 0];
  while (at < text.length) {
    TOKEN.lastIndex = at;
    const [token] = TOKEN.exec(text) ?? [];
    const children = open.at(-1)?.children;
    // The comment above `import "C"` is C, and a byte order mark is an error even in a comment.
    if (token === undefined || !children || token === '"C"' || token.includes('\ufeff')) return undefined;
    const isComment = /^\/[/*]/.test(token);
    if (isComment && COMPILER_DIRECTIVE.test(token)) children.push(text.slice(lastCode, at + token.length + 2));
    else if (isComment && mayBeObeyed(token.slice(2).replace(/\*\/$/, ''))) children.push(token.trimEnd());
    at += token.length;
    const breaks = token.split('\n').length - 1;
    line += breaks;
    if (isComment || token.trim() === '') {
      if (breaks === 0 || !ENDS_STATEMENT.test(previous) || NEEDS_MORE.test(previous)) continue;
      children.push((previous = ';'));
      continue;
    }
    [previous, lastCode] = [token, at];
    if ('([{'.includes(token)) {
      const group = { type: token, line, children: [] };
      children.push(group);
      open.push(group);
    } else children.push(token);
    if (')]}'.includes(token)) open.pop();
  }
  return open.length === 1 ? { code } : undefined;
}

export const edits: EditRules = {
  // A test file is its check's own, and the comments of its examples are their expected output.
  compares: (path) => !path.endsWith('_test.go'),
  sketch: sketchBy(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|(\w+)/g),
  read,
  inspector: () => (path, text) => path.endsWith('.go') && LOOKS_AT_SOURCE.test(text),
  onlyLoads: (from, { kind }) => /^\/\/go(-tests)?\//.test(from) && (kind === 'includes' || kind === 'tests'),
};
