// The functions of a file, at any depth, and the lines by which a tracer marks them.
import { append } from '../../../../util/collections.js';
import type { Code, Declaration, NamePath, Routine } from '../../../edits/outline.js';
import { keywordOf, type Statement } from '../syntax/statements.js';
import { indexOf, type Token } from '../syntax/tokens.js';
import { itemsIn } from '../syntax/validate-expressions.js';
import type { File } from './file.js';
import { Mentions, plainCode } from './mentions.js';
import { scopeOf } from './scopes.js';
import { Stores } from './stores.js';
import {
  assignmentOf,
  digestOf,
  docstringOf,
  flatten,
  inside,
  itemsOf,
  nameOf,
  parametersOf,
  resultOf,
  textOf,
  withDecorators,
  yields,
  type Decorated,
} from './syntax.js';

/** Where a piece of code stands. */
export interface Holder {
  /** The code that its statements are part of. */
  code: Code;
  mentions: Mentions;
  /** The names of the classes and functions around it. */
  names: NamePath;
  routine?: Routine;
  /** In a class of a function, where annotations are kept. */
  isClass?: boolean;
}

/** Decorators that compile a function from its source or bytecode, so that it is never entered. */
const COMPILES =
  /\b(\w*jit|\w*vectorize|cfunc|stencil|script|kernel|compile|cython|numba|(tf|tensorflow) \. function)\b/;

const makesCode = (token: Token): boolean => token.text === 'lambda' || indexOf(inside(token), 'for') >= 0;

function lastLineOf({ line, tokens, block }: Statement): number {
  const last = block?.at(-1);
  return last ? lastLineOf(last) : (flatten(tokens).at(-1)?.line ?? line);
}

/** What a caller can tell of a function without entering it. Annotations are apart. */
export function signatureOf(definition: Decorated, file: File): string {
  const parameters = parametersOf(definition).map(
    ({ written, fallback }) => `${digestOf(written)} = ${digestOf(fallback)}`,
  );
  const head = digestOf(definition.tokens.slice(0, indexOf(definition.tokens, '(')));
  const decorators = definition.decorators.map((decorator) => file.digest(decorator));
  return [...decorators, head, ...parameters, yields(definition), file.directivesAt(definition.own)].join('\n');
}

export function annotationsOf(definition: Statement): Token[][] {
  return [...parametersOf(definition).map(({ annotation }) => annotation), resultOf(definition)];
}

export const isOverload = ({ decorators }: Decorated, file: File): boolean =>
  decorators.some(({ tokens }) => file.originOf(tokens.slice(1)) === 'typing.overload');

/** The plain names in `if name == "a"` or `if name in ("a", "b")`. */
function namesTestedBy({ tokens: [keyword, asked, operator, ...value] }: Statement, mentions: Mentions): string[] {
  if (keyword?.text !== 'if' || !mentions.isAsked(asked) || value.length !== 1) return [];
  const isList = operator?.text === 'in' && (value[0]?.text !== '(' || indexOf(inside(value[0]), ',') > 0);
  const names = isList ? itemsIn(inside(value[0])).map(textOf) : operator?.text === '==' ? [textOf(value)] : [];
  return names.every((name): name is string => name?.startsWith('__') === false) ? names : [];
}

const isCompiled = ({ decorators }: Decorated): boolean =>
  decorators.some((decorator) => COMPILES.test(digestOf(decorator.tokens.slice(0, 6))));

/** It is compiled, or it only declares a signature. */
function isNeverEntered(definition: Decorated, file: File): boolean {
  const { block = [], decorators } = definition;
  const body = block.slice(docstringOf(block) ? 1 : 0).map(({ tokens }) => tokens.map(({ text }) => text).join(''));
  const isAbstract = decorators.some(({ tokens }) => tokens.at(-1)?.text === 'abstractmethod');
  const isStub = isAbstract && body.every((text) => /^(pass$|raiseNotImplementedError)/.test(text));
  return isStub || body.join() === '...' || isOverload(definition, file) || isCompiled(definition);
}

export class Functions {
  readonly routines: Routine[] = [];
  /** By each line of code, the functions whose own code may begin there. */
  readonly byLine = new Map<number, Routine[]>([[1, []]]);
  /** The module's `__getattr__` gives the names that begin with these, also without them. */
  readonly prefixes = new Set<string>();
  /** The names that it gives by a block of their own. */
  readonly answers: Declaration[] = [];
  readonly stores: Stores;
  private readonly counts = new Map<string, number>();

  constructor(private readonly file: File) {
    this.stores = new Stores(file);
    for (const { line } of file.tokens()) if (!this.byLine.has(line)) this.byLine.set(line, []);
  }

  /** The digest of statements that are all part of the holder's code. Their functions become routines. */
  digest(statements: readonly Statement[], holder: Holder): string {
    return withDecorators(statements)
      .map((statement) => this.statement(statement, holder))
      .join('\n');
  }

  statement(statement: Decorated, holder: Holder): string {
    const { file } = this;
    const { mentions, routine } = holder;
    const [keyword, headers] = [keywordOf(statement), [...statement.decorators, statement.own]];
    const tokens = headers.flatMap((header) => flatten(header.tokens));
    if (routine && (keyword === 'class' || tokens.some(makesCode))) this.mark(tokens, routine);
    const { targets = [], annotation = [], value = [] } = assignmentOf(statement) ?? {};
    if (routine && !holder.isClass && annotation.length > 0) {
      // Python never evaluates the annotations of a function's variables.
      mentions.scan(targets.flat()).scan(value);
      return `${digestOf(targets.flat())} = ${digestOf(value)}${file.directivesAt(statement.own)}`;
    }
    if (!docstringOf([statement])) for (const header of headers) mentions.statement(header);
    mentions.scan(annotation, 'annotation');
    const header = headers.map((each) => file.digest(each)).join('\n');
    if (!statement.block) return header;
    if (keyword !== 'def') {
      const inner =
        keyword === 'class' ? { ...holder, names: [...holder.names, nameOf(statement)], isClass: true } : holder;
      return `${header} {\n${this.digest(statement.block, inner)}\n}`;
    }
    for (const each of annotationsOf(statement)) mentions.scan(each, 'annotation');
    const made = this.add(statement, holder);
    if (isCompiled(statement)) for (const use of made.uses) mentions.add(use);
    return [
      header,
      yields(statement),
      digestOf(docstringOf(statement.block)?.tokens ?? []),
      isCompiled(statement) && made.digest,
    ].join('\n');
  }

  /** Makes a routine of a `def`, and of those in it. */
  add(definition: Decorated, holder: Pick<Holder, 'code' | 'names' | 'routine'> & { mentions?: Mentions }): Routine {
    const { file } = this;
    const names = [...holder.names, nameOf(definition)];
    const routine: Routine = {
      ...plainCode(definition.line, ''),
      key: this.keyOf(definition, names, holder.routine),
      name: names.join('.'),
      calledAs: nameOf(definition),
      parent: holder.code,
      lastLine: lastLineOf(definition) + 1,
      mark: isNeverEntered(definition, file) ? undefined : [(definition.decorators[0] ?? definition).line],
      takesNothing: itemsOf(definition).length === 0,
    };
    this.routines.push(routine);
    this.mark([definition.decorators[0] ?? definition], routine);
    const scope = scopeOf(definition, routine, holder.routine && holder.mentions?.scope, file);
    if (routine.name === '__getattr__') scope.prefixes = this.prefixes;
    const mentions = new Mentions(scope);
    const { block = [] } = definition;
    const docstring = docstringOf(block);
    const inner = { code: routine, mentions, names, routine };
    const statements = block.slice(docstring ? 1 : 0);
    const body = this.digest(scope.prefixes ? this.withoutAnswers(statements, inner) : statements, inner);
    const owner = holder.routine || holder.names.length === 0 ? undefined : holder.names;
    mentions.keeps.push(...this.stores.of({ definition, mentions, owner, shared: scope.shared }));
    routine.callsParameter = parametersOf(definition).some(
      ({ name }) => name !== 'cls' && body.includes(`${name} (`) && new RegExp(`[=,] ${name} \\(`).test(body),
    );
    if (owner) this.hold(owner, routine, body, mentions);
    // Where the class is a declaration, that says which constructor `super()` leads to.
    if (owner && !holder.mentions) mentions.members.delete('__init__');
    const digest = `${signatureOf(definition, file)}${docstring ? file.directivesAt(docstring) : ''}\n${body}`;
    return Object.assign(routine, mentions.code(definition.line, digest));
  }

  /**
   * In a module's `__getattr__`, only those who ask for `a` run the block of `if name == "a"`. So it declares `a`, and is
   * no part of the function, which imports and test runners enter all the time.
   */
  private withoutAnswers(statements: readonly Statement[], holder: Holder): Statement[] {
    const rest: Statement[] = [];
    for (const [at, statement] of statements.entries()) {
      const isAlone = !/^el(if|se)$/.test(statements[at + 1]?.tokens[0]?.text ?? '');
      const names = isAlone ? namesTestedBy(statement, holder.mentions) : [];
      if (names.length === 0) {
        rest.push(statement);
        continue;
      }
      const mentions = new Mentions(holder.mentions.scope);
      const digest = `${rest.length} ${this.digest(statement.block ?? [], { ...holder, mentions })}`;
      for (const name of names)
        this.answers.push({ ...mentions.code(statement.line, digest), path: [name], isConditional: true });
    }
    return rest;
  }

  /** Whoever runs a method holds its class, by whatever way. */
  private hold(owner: NamePath, { calledAs = '' }: Routine, body: string, mentions: Mentions): void {
    const { classVariables } = this.stores.habits;
    const mayMake =
      /^__(init|new)__$/.test(calledAs) ||
      /\b(cls|__class__|type \( self|replace|\w*copy)\b/.test(body) ||
      [...mentions.members].some((member) => classVariables.has(member));
    mentions.add({ path: owner, isCall: true, onlyHolds: !mayMake });
  }

  private mark(places: readonly { line: number }[], routine: Routine): void {
    for (const { line } of places) if (!this.byLine.get(line)?.includes(routine)) append(this.byLine, line, routine);
  }

  /** Namesakes differ by their role, and else by their order. */
  private keyOf(definition: Decorated, names: NamePath, outer?: Routine): string {
    const accessor = definition.decorators
      .map(({ tokens }) => tokens.at(-1)?.text)
      .find((text) => /^(set|dele)ter$/.test(text ?? ''));
    const key = [outer?.key, names.join('.'), isOverload(definition, this.file) ? 'overload' : accessor]
      .filter(Boolean)
      .join(' ');
    const count = this.counts.get(key) ?? 0;
    this.counts.set(key, count + 1);
    return count > 0 ? `${key} ${count}` : key;
  }
}
