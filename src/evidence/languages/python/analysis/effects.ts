// Walks a module's expressions, and lists what they reach beside its import statements.
import { nameOf } from '../../../../util/paths.js';
import { ANY, CWD, isExact, ROOT } from '../../../../util/path-text.js';
import { isWord, takesPath } from '../../../effects/names.js';
import { isTestLike } from '../files.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { parseModule } from '../syntax/parse.js';
import {
  childrenOf,
  inModule,
  lastName,
  type Call,
  type Expression,
  type Module,
  type Scope,
  type Statement,
} from '../syntax/tree.js';
import type { PythonEffect, Reporter, TextEffect } from './effect.js';
import type { Evaluator } from './evaluator.js';
import { FUNCTIONS, METHODS, PYTHON } from './library.js';
import { runCommand } from './processes.js';
import { CODE_SINKS, HARMLESS, NAMED_SINKS, PATH_SINKS, SINKS, type SinkCall } from './sinks.js';
import { elementsOf, textsOf, type Values } from './values.js';

/**
 * What becomes of an expression's value: handed to other code, kept where its users may not show, put in a variable
 * whose uses are all seen, used up in a known way, or made a part of a longer text that is known.
 */
type Fate = 'name' | 'keep' | 'traced' | 'spent' | 'part';

const APP_LIST = /^[A-Z_]*APPS$/;
/** These only look at a function that they are given. */
const INSPECTS = /^(isinstance|issubclass|cast|\w*Mock|create_autospec|assert\w*|parametrize)$/;
const DECLARED_PLUGINS = /^importlib\.metadata\..*\(\)\.entry_points$/;
/** Code in strings may run more of it, many times over. Past either limit it is a boundary. */
const DEEPEST_CODE = 3;
const MOST_CODE = 1_000_000;

/** The standard library's and the test runner's uses of paths are known. */
function isLibrary(name: string): boolean {
  const [top = ''] = name.split(/[.(]/, 1);
  return (
    name.includes('.') && !STANDARD_LIBRARY.has(top) && !/^(pytest|monkeypatch|request|tmp_path_factory)$/.test(top)
  );
}

function dottedName(node: Expression): string | undefined {
  if (node.type === 'name') return node.name;
  const start = node.type === 'attribute' ? dottedName(node.of) : undefined;
  return start === undefined ? undefined : `${start}.${lastName(node)}`;
}

function keyOf(node: Expression): string | undefined {
  if (node.type === 'attribute') return node.name;
  const [key, ...rest] = node.type === 'element' && node.index?.type === 'string' ? node.index.parts : [];
  return typeof key === 'string' && rest.length === 0 ? key : undefined;
}

function isTraced(target: Expression): boolean {
  if (target.type !== 'name' || target.scope.class) return false;
  const { path, function: owner } = target.scope;
  return owner !== undefined || isTestLike(path) || nameOf(path) === 'conftest.py';
}

/** The `name` of an `AppConfig`. */
function namesOwnApp(target: Expression): boolean {
  const bases = target.type === 'name' && target.name === 'name' ? target.scope.class?.bases : undefined;
  return bases?.some((base) => lastName(base) === 'AppConfig') ?? false;
}

/** Many things have an `open` method. A path's is told by its mode, or by the name of its receiver. */
function opensPath({ args: [first], keywords }: Call, receiver: Expression): boolean {
  if (first)
    return (
      first.type === 'string' &&
      first.parts.length === 1 &&
      first.parts.every((part) => typeof part === 'string' && /^r[bt+]*$/.test(part))
    );
  return keywords.has('encoding') || /path|file/i.test(lastName(receiver));
}

class Walker {
  private isSetting = false;
  /** The texts of this statement that Django takes for apps. */
  private appNames: readonly string[] = [];

  constructor(
    private readonly evaluator: Evaluator,
    private readonly scope: Scope,
    private readonly effects: PythonEffect[],
    /** How many characters of code in strings may yet be read. */
    private readonly budget: { left: number },
    /** For code in a string, the line of the call that runs it. */
    private readonly outer?: { line: number; depth: number },
  ) {}

  statement({ value, target }: Statement): void {
    const name = target ? lastName(target) : '';
    const reporter = this.reporter(value.line);
    const elements = (): string[] =>
      textsOf(elementsOf(this.evaluator.valueOf(target?.type === 'name' ? target : value)));
    const receiver = value.type === 'call' && value.callee.type === 'attribute' ? value.callee.of : undefined;
    const list = [target, receiver].find((node) => node && APP_LIST.test(lastName(node)));
    this.appNames = target && namesOwnApp(target) ? textsOf(this.evaluator.valueOf(value)) : [];
    if (list) {
      const apps = list === target ? elements() : textsOf(elementsOf(this.evaluator.valueOf(list)));
      reporter.report('app', apps);
      // Elsewhere, a list of such a name may be for a library that imports every module.
      if (lastName(list) === 'INSTALLED_APPS' || this.scope.bindings.has('INSTALLED_APPS')) this.appNames = apps;
    } else if (target && dottedName(target.type === 'element' ? target.of : target) === 'sys.path') {
      const texts = textsOf(elementsOf(this.evaluator.valueOf(value)));
      reporter.report('search-path', texts.filter(isExact));
      return this.visit(value, 'spent');
    }
    this.isSetting = /^[A-Z][A-Z\d_]*$/.test(name) && value.type !== 'string';
    if (takesPath(name)) this.handedWords(value);
    this.visit(value, target && isTraced(target) ? 'traced' : 'keep');
  }

  private reporter(written: number): Reporter {
    const line = this.outer?.line ?? written;
    return {
      report: (kind, texts) => {
        for (const text of texts) this.effects.push({ kind, text, line });
      },
      opaque: (boundary, detail) => void this.effects.push({ kind: 'opaque', boundary, reach: 'code', detail, line }),
      code: (source) => this.code(source, line),
    };
  }

  private code(source: string, line: number): boolean {
    const depth = (this.outer?.depth ?? 0) + 1;
    this.budget.left -= source.length;
    if (!isExact(source) || depth > DEEPEST_CODE || this.budget.left < 0) return false;
    // A path that was put into the code stays one, since the marks of a path text pass through a string.
    const module = parseModule(this.scope.path, source, this.scope);
    for (const { module: name, members } of module.imports) {
      const inner = members.map((member) => inModule(name, member));
      this.reporter(line).report('import', [name, ...inner]);
    }
    const walker = new Walker(this.evaluator, module.scope, this.effects, this.budget, { line, depth });
    for (const statement of module.statements) walker.statement(statement);
    return !module.broken;
  }

  /** `taken` is the one attribute or key that is wanted of the value. */
  private visit(node: Expression, fate: Fate, taken?: string): void {
    switch (node.type) {
      case 'number':
        return;
      case 'list':
      case 'dict':
      case 'choice':
      case 'spread':
        for (const child of childrenOf(node))
          this.visit(child, fate === 'part' ? 'spent' : fate === 'traced' && node.type !== 'choice' ? 'keep' : fate);
        return;
      case 'other':
        for (const child of node.parts) this.visit(child, 'keep');
        return;
      case 'call':
        this.call(node, taken);
        break;
      default: {
        const inner = node.type === 'operation' && this.isKnownText(node) ? 'part' : 'spent';
        // A format may put its values where they cannot be followed.
        const formats = node.type === 'operation' && node.operators.includes('%');
        for (const child of childrenOf(node)) this.visit(child, formats ? 'keep' : inner, keyOf(node));
      }
    }
    this.note(node, fate);
  }

  private isKnownText(node: Expression): boolean {
    return textsOf(this.evaluator.valueOf(node)).every((text) => !text.startsWith(ANY));
  }

  private note(node: Expression, fate: Fate): void {
    const isLiteral = node.type === 'string' && node.parts.length === 1;
    const report = (kind: TextEffect['kind'], text: string): void =>
      this.reporter(node.line).report(this.appNames.includes(text) && kind !== 'import' ? 'app-name' : kind, [text]);
    if (isLiteral) {
      const [text] = node.parts;
      if (typeof text === 'string' && fate !== 'part') report(this.isSetting ? 'setting' : 'string', text);
      return;
    }
    const isSpent = fate === 'spent' || fate === 'part';
    if (isSpent ? node.type !== 'attribute' : fate === 'traced' && node.type === 'name') return;
    const values = this.evaluator.valueOf(node);
    const isBuilt = node.type === 'string' || node.type === 'operation' || node.type === 'call';
    for (const value of isSpent ? values : [...values, ...elementsOf(values.filter(({ kind }) => kind === 'list'))]) {
      // `package.module.name` uses a module that some other file may have imported.
      if (value.kind === 'module' && node.type === 'attribute' && value.from === this.scope.path)
        report('import', value.name);
      if (value.kind === 'symbol' && DECLARED_PLUGINS.test(value.name)) report('plugins', ANY);
      if (value.kind !== 'text' || isSpent) continue;
      const isPlaced = value.text.startsWith(ROOT) || value.text.startsWith(CWD);
      if (isPlaced && fate !== 'traced') report(fate, value.text);
      else if (!isPlaced && isBuilt && value.text !== ANY) report('string', value.text);
    }
  }

  private sinkCall(node: Call, receiver?: Values): SinkCall {
    const call = this.evaluator.argumentsOf(node);
    return {
      ...call,
      ...this.reporter(node.line),
      args: receiver ? [receiver, ...call.args] : call.args,
      foldersOf: (packages) => this.evaluator.foldersOf(packages, node.path),
    };
  }

  /** Reports what a method of a path does. True when the method is known not to hand its arguments on. */
  private pathMethod(node: Call): boolean {
    const { callee } = node;
    if (callee.type !== 'attribute' || !(PATH_SINKS.has(callee.name) || METHODS.has(callee.name))) return false;
    const receivers = this.evaluator.valueOf(callee.of);
    // Only paths have these methods, beside modules whose functions of that name are known.
    const isSurelyPath =
      /^(read_text|read_bytes|iterdir|rglob)$/.test(callee.name) ||
      (callee.name === 'open' && opensPath(node, callee.of));
    const paths = receivers.filter(
      (value) =>
        value.kind === 'text' ||
        (isSurelyPath &&
          (value.kind === 'unknown' || (value.kind === 'symbol' && !SINKS.has(`${value.name}.${callee.name}`)))),
    );
    if (paths.length > 0) PATH_SINKS.get(callee.name)?.(this.sinkCall(node, paths));
    return paths.length > 0 && paths.length === receivers.length;
  }

  private call(node: Call, taken?: string): void {
    const { callee, args, keywords } = node;
    const reporter = this.reporter(node.line);
    const targets = this.evaluator.valueOf(callee);
    const names = targets.flatMap((value) => (value.kind === 'symbol' ? [value.name] : []));
    const sinks = new Set(names.flatMap((name) => SINKS.get(name) ?? []));
    for (const sink of sinks) sink({ ...this.sinkCall(node), taken });
    const isMethod = this.pathMethod(node);
    const isKnown = isMethod || sinks.size > 0 || names.some((name) => FUNCTIONS.has(name));
    const used = isKnown && sinks.size === 0 && this.isKnownText(node) ? 'part' : 'spent';
    const isHarmless =
      names.length === targets.length && names.length > 0 && names.every((name) => HARMLESS.test(name));

    const apps = keywords.get('INSTALLED_APPS');
    if (apps) reporter.report('app', textsOf(elementsOf(this.evaluator.valueOf(apps))));
    NAMED_SINKS.get(lastName(callee))?.(this.sinkCall(node));
    if (callee.type === 'attribute') this.visit(callee.of, isMethod ? 'spent' : 'keep');
    else if (callee.type !== 'name') this.visit(callee, 'spent');

    const isCommand = names.some((name) => CODE_SINKS.has(name));
    for (const [key, argument] of [...args.entries(), ...keywords]) {
      if (argument.type === 'string' && argument.parts.length === 1 && (isHarmless || lastName(callee) === 'getLogger'))
        continue;
      // A program may do anything with the paths among its arguments, and with the folder that it starts in.
      const isHandedOn = !isHarmless && (!isKnown || (isCommand && key !== 'cwd' && argument.type === 'list'));
      const isPassedOver = !isHarmless && ((sinks.size > 0 && key !== 0 && !isMethod) || lastName(callee) === 'format');
      this.visit(argument, isHandedOn ? 'name' : isPassedOver ? 'keep' : used);
      const isForPath = takesPath(String(key)) || takesPath(lastName(callee));
      if (!isKnown && !isHarmless && (isForPath || names.some(isLibrary))) this.handedWords(argument);
      if (!isKnown && !isHarmless && names.length > 0) this.handedInterpreter(argument, callee, reporter);
      if (!INSPECTS.test(lastName(callee)) && key !== 'spec') this.handedSink(argument, reporter);
    }
  }

  private handedWords(node: Expression): void {
    if (node.type !== 'string' && node.type !== 'name' && node.type !== 'list') return;
    const values = this.evaluator.valueOf(node);
    const texts = textsOf([...values, ...elementsOf(values.filter(({ kind }) => kind === 'list'))]);
    this.reporter(node.line).report('word', texts.filter(isWord));
  }

  /** A library that is given the interpreter is taken to start it. */
  private handedInterpreter(argument: Expression, callee: Expression, reporter: Reporter): void {
    if (INSPECTS.test(lastName(callee)) || argument.type === 'string') return;
    for (const value of this.evaluator.valueOf(argument)) {
      const [program] = textsOf(value.kind === 'list' ? value.items[0] : [value]);
      if (program === PYTHON) runCommand(reporter, [value]);
    }
  }

  private handedSink(argument: Expression, reporter: Reporter): void {
    if (argument.type !== 'name' && argument.type !== 'attribute') return;
    for (const value of this.evaluator.valueOf(argument)) {
      if (value.kind !== 'symbol' || !CODE_SINKS.has(value.name)) continue;
      const boundary = /import|runpy/.test(value.name)
        ? 'dynamic-import'
        : value.name.includes('.')
          ? 'subprocess'
          : 'eval';
      reporter.opaque(boundary, `hands ${value.name} to other code`);
    }
  }
}

export function effectsOf(evaluator: Evaluator, module: Module): PythonEffect[] {
  const effects: PythonEffect[] = [];
  const walker = new Walker(evaluator, module.scope, effects, { left: MOST_CODE });
  for (const statement of module.statements) walker.statement(statement);
  return effects;
}
