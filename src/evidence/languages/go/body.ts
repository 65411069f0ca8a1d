// What a Go file does with paths and programs.
import { nameOf } from '../../../util/paths.js';
import { ANY, ELSEWHERE } from '../../../util/path-text.js';
import type { Effect } from '../../effects/effect.js';
import { ENVIRONMENT, libraryLoad, rootSearch, spawnOf } from '../compiled/paths.js';
import { Expressions, type Value } from '../compiled/expressions.js';
import type { Code, Span } from '../compiled/tokens.js';
import type { Header } from './header.js';
import { trace } from './parameters.js';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** By the last part of the import path, so that drop-in packages count too. */
const READS = names(
  'os.Open os.OpenFile os.ReadFile os.ReadDir os.DirFS os.OpenRoot os.Chdir ioutil.ReadFile ioutil.ReadDir ' +
    'filepath.Walk filepath.WalkDir filepath.Glob template.ParseFiles template.ParseGlob http.Dir',
);
/** With the place of the program among the arguments. */
const SPAWNS = new Map([
  ['exec.Command', 0],
  ['exec.CommandContext', 1],
  ['execabs.Command', 0],
  ['execabs.CommandContext', 1],
  ['os.StartProcess', 0],
  ['syscall.Exec', 0],
  ['syscall.ForkExec', 0],
]);
const KEEPS_PATH = names(
  'filepath.Clean filepath.Abs filepath.FromSlash filepath.ToSlash filepath.EvalSymlinks path.Clean',
);
const LEAVES_REPOSITORY = names(
  'TempDir MkdirTemp CreateTemp TempFile UserHomeDir UserCacheDir UserConfigDir Executable',
);
const CONTINUES_NAME = names('. ( [ :');
const FINDS_OWN_FOLDER = names('os.Getwd runtime.Caller filepath.Abs');

class GoExpressions extends Expressions {
  private readonly packages = new Map<string, string>();
  private readonly dotted: string[] = [];
  /** The top-level brackets, of which each function's body is one. */
  readonly blocks: Span[] = [];

  constructor(
    code: Code,
    private readonly header: Header,
    private readonly fileName: string,
  ) {
    super(code);
    for (const { path, alias } of header.imports) {
      if (alias === '.') this.dotted.push(nameOf(path));
      else this.packages.set(alias ?? nameOf(path), nameOf(path));
    }
    const everywhere: Span = [0, code.tokens.length];
    for (let index = header.end; index < code.tokens.length; index = code.after(index)) {
      if (code.at(index) === '{') this.blocks.push([index, code.after(index)]);
      for (let inner = index; inner < code.after(index); inner++)
        if (code.at(inner) === '=')
          this.assignment(inner, code.at(index) === '{' ? [index, code.after(index)] : everywhere);
    }
  }

  private assignment(equals: number, scope: Span): void {
    const { code } = this;
    if (code.at(equals + 1) === '=' || /^[=!<>]$/.test(code.at(equals - 1))) return;
    const isAppend = code.at(equals - 1) === '+';
    const targets: number[] = [];
    for (let index = code.isWord(equals - 1) ? equals - 1 : equals - 2; code.isWord(index); index -= 2) {
      targets.unshift(index);
      if (code.at(index - 1) !== ',') break;
    }
    const wanted = this.callAt(equals + 1)?.name === 'runtime.Caller' ? 1 : 0;
    for (const [place, index] of targets.entries()) {
      if (code.at(index - 1) === '.' || code.at(index) === '_') continue;
      // A mark has no value, which leaves the variable unknown.
      this.bind(code.at(index), place === wanted && !isAppend ? equals + 1 : equals, scope);
      this.absorb(index);
    }
  }

  /** A call of `package.Name`, whatever the file calls the package. A method has no package. */
  callAt(index: number): { name: string; open: number } | undefined {
    const { code } = this;
    if (!code.isWord(index)) return undefined;
    if (code.at(index + 1) === '.' && code.at(index + 3) === '(')
      return { name: `${this.packages.get(code.at(index)) ?? ''}.${code.at(index + 2)}`, open: index + 3 };
    if (this.dotted.length === 0 || code.at(index + 1) !== '(' || code.at(index - 1) === '.') return undefined;
    const name = this.dotted
      .map((dotted) => `${dotted}.${code.at(index)}`)
      .find((candidate) => READS.has(candidate) || SPAWNS.has(candidate) || /\.(Join|Open)$/.test(candidate));
    return name === undefined ? undefined : { name, open: index + 1 };
  }

  keptPathAt(index: number): Span | undefined {
    const call = this.callAt(index);
    return call && (KEEPS_PATH.has(call.name) || call.name.endsWith('.LookPath'))
      ? this.code.items(call.open)[0]
      : undefined;
  }

  private result(name: string, open: number): string | undefined {
    const args = (): Span[] => this.code.items(open);
    if (name === 'filepath.Join' || name === 'path.Join')
      return args()
        .map((span) => this.part(span))
        .join('/');
    if (name === 'filepath.Dir' || name === 'path.Dir') {
      const path = this.part(args()[0]);
      return path.endsWith(ANY) ? path : `${path}/..`;
    }
    if (KEEPS_PATH.has(name) || name.endsWith('.LookPath')) return this.part(args()[0]);
    if (LEAVES_REPOSITORY.has(name.slice(name.indexOf('.') + 1))) return ELSEWHERE;
    if (name === 'os.Getenv' || name === 'os.LookupEnv') return ENVIRONMENT;
    if (name === 'os.Getwd') return '.';
    if (name === 'runtime.Caller') return `./${this.fileName}`;
    if (name !== 'fmt.Sprintf') return undefined;
    const [format, ...values] = args();
    const text = this.part(format);
    // Only a path absorbs its values. In a message they stand by themselves.
    return text.replace(/%[^a-z%]*[a-z]/gi, () => (/\s/.test(text) ? ANY : this.part(values.shift())));
  }

  private operand(index: number): Value | undefined {
    const { code } = this;
    const text = code.stringAt(index);
    if (text !== undefined) return { text, end: index + 1 };
    if (code.at(index) === 'os' && code.reads(index + 1, '.', 'Args', '[', '0'))
      return { text: ELSEWHERE, end: index + 6 };
    const call = this.callAt(index);
    const result = call && this.result(call.name, call.open);
    if (call && result !== undefined) return { text: result, end: code.after(call.open) };
    const isPlain = code.isWord(index) && code.at(index - 1) !== '.' && !CONTINUES_NAME.has(code.at(index + 1));
    return isPlain ? this.variable(index) : undefined;
  }

  protected read(index: number): Value | undefined {
    const first = index < this.header.end ? undefined : this.operand(index);
    if (!first) return undefined;
    // What stands before a lone "/name" is the folder that it is joined to.
    const start = this.code.at(index - 1) === '+' && first.text.startsWith('/') ? ANY : '';
    if (this.code.at(first.end) !== '+') return { text: start + first.text, end: first.end };
    const rest = this.valueAt(first.end + 1);
    this.absorb(first.end + 1);
    const joined = rest?.text.replace(`${ANY}/`, (match, at) =>
      at === 0 && this.code.stringAt(first.end + 1) ? '/' : match,
    );
    return { text: start + first.text + (joined ?? ANY), end: rest?.end ?? first.end };
  }

  protected isPattern(start: number, end: number): boolean {
    const { code } = this;
    const isCompared = (equals: number): boolean => code.at(equals) === '=' && /^[=!]$/.test(code.at(equals - 1));
    const isSearched = code.at(start - 1) === ',' && code.reads(start - 6, 'strings', '.');
    return isCompared(start - 1) || isCompared(end + 1) || code.at(start - 1) === 'case' || isSearched;
  }
}

/** Whether a function starts from its own folder and walks up, as `dir = filepath.Dir(dir)` does. */
function climbAt(code: Code, expressions: GoExpressions, [start, end]: Span): number | undefined {
  let knowsOwnFolder = false;
  for (let index = start; index < end; index++) {
    const call = expressions.callAt(index);
    if (!call) continue;
    knowsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
    if (!knowsOwnFolder || !/^(file)?path\.(Dir|Join|Split)$/.test(call.name)) continue;
    const [first, second] = code.items(call.open);
    const goesUp = !call.name.endsWith('Join') || (second !== undefined && code.stringAt(second[0])?.startsWith('..'));
    if (goesUp && (call.name.endsWith('Split') || expressions.textOf(first) === ANY)) return code.lineOf(index);
  }
  return undefined;
}

/** `instead` holds for a computed spawn whose program is known, if no other file of the package uses `functions`. */
export type GoEffect = Effect & { instead?: { effects: Effect[]; functions: string[] } };

export function effectsOf(code: Code, header: Header, fileName: string): GoEffect[] {
  const expressions = new GoExpressions(code, header, fileName);
  const effects: GoEffect[] = expressions.mentions().map(([, effect]) => effect);
  let findsOwnFolder = false;
  for (let index = header.end; index < code.tokens.length; index++) {
    if (!code.isWord(index)) continue;
    const line = code.lineOf(index);
    if (code.at(index) === 'exec' && code.reads(index + 1, '.', 'Cmd', '{')) effects.push(spawnOf([ANY], line));
    const call = expressions.callAt(index);
    if (!call) continue;
    findsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
    const args = (): string[] => code.items(call.open).map((span) => expressions.textOf(span));
    const program = SPAWNS.get(call.name);
    if (program !== undefined) {
      const [name = ANY, ...rest] = args().slice(program);
      const traced = name === ANY ? trace(code, expressions, code.items(call.open)[program]) : undefined;
      const instead = traced && {
        effects: traced.texts.map((text) => spawnOf([text, ...rest], line)),
        functions: traced.functions,
      };
      effects.push({ ...spawnOf([name, ...rest], line), ...(instead && { instead }) });
    } else if (call.name === 'os.Chdir' && args()[0] === '.') continue;
    else if (READS.has(call.name)) effects.push({ kind: 'read', text: args()[0] ?? ANY, line });
    else if (call.name === 'parser.ParseDir') effects.push({ kind: 'read', text: args()[1] ?? ANY, line });
    else if (call.name === 'packages.Load') effects.push(spawnOf(['go', 'list', ...args().slice(1)], line));
    else if (call.name === 'plugin.Open') effects.push(libraryLoad(line));
  }
  for (const block of findsOwnFolder ? expressions.blocks : []) {
    const line = climbAt(code, expressions, block);
    if (line !== undefined) effects.push(rootSearch(line));
  }
  return effects;
}
