// What is known of a file as a whole, before its parts are read.
import { append, once, unique } from '../../../../util/collections.js';
import { inModule } from '../syntax/tree.js';
import { keywordOf, readSource, type Source, type Statement } from '../syntax/statements.js';
import type { Token } from '../syntax/tokens.js';
import {
  assignmentOf,
  chainAt,
  digestOf,
  flatten,
  importsOf,
  namesBoundBy,
  statementsOf,
  type Decorated,
  type Imported,
} from './syntax.js';

export class File {
  /** By each name of the top level, what binds it. */
  readonly bindings = new Map<string, (Imported | Decorated)[]>();
  /** Annotations are kept as text, and not evaluated. */
  readonly postpones: boolean;
  /** All of them, in order. */
  readonly tokens = once(() => {
    const found: Token[] = [];
    const add = ({ tokens, block }: Statement): void => {
      flatten(tokens, found);
      block?.forEach(add);
    };
    this.source.statements.forEach(add);
    return found;
  });
  private readonly directives = new Map<Statement | undefined, string[]>();

  constructor(
    readonly path: string,
    readonly source: Source,
  ) {
    for (const { text, at } of source.directives) append(this.directives, at, ` # ${JSON.stringify(text)}`);
    for (const statement of statementsOf(source.statements)) {
      for (const imported of importsOf(statement)) append(this.bindings, imported.name, imported);
      for (const name of namesBoundBy(statement)) append(this.bindings, name, statement);
    }
    this.postpones = source.statements
      .flatMap(importsOf)
      .some(({ source: from, member }) => from === '__future__' && member === 'annotations');
  }

  static read(path: string, bytes: Buffer): File | undefined {
    const source = readSource(bytes);
    return source && new File(path, source);
  }

  /** The comments that tools obey at a statement, or else those at the file's start and end. */
  directivesAt(statement?: Statement): string {
    return this.directives.get(statement)?.join('') ?? '';
  }

  digest(statement: Statement): string {
    return digestOf(statement.tokens) + this.directivesAt(statement);
  }

  /** The full name of what is imported or built in, such as `typing.Any` for `t.Any`. Else the empty string. */
  origin([name = '', ...members]: readonly string[]): string {
    const origins = this.bindings.get(name)?.map((binding) => {
      if (!('loads' in binding)) return '';
      const { source, member } = binding;
      return (member ? inModule(source, member) : source).replace(/^typing_extensions\b/, 'typing');
    });
    const [only, ...others] = unique(origins ?? [`builtins.${name}`]);
    return only && others.length === 0 ? [only, ...members].join('.') : '';
  }

  /** The origin of the name that the tokens begin with. */
  originOf(tokens: readonly Token[]): string {
    return this.origin(chainAt(tokens));
  }

  /** Whether the block of this statement runs only in a type checker. */
  isTypesOnly(statement: Statement): boolean {
    const test = statement.tokens.slice(1);
    if (keywordOf(statement) !== 'if' || chainAt(test).length * 2 - 1 !== test.length) return false;
    const bindings = test[0]?.text === 'TYPE_CHECKING' ? this.bindings.get('TYPE_CHECKING') : undefined;
    const isFalse = (binding: Imported | Decorated): boolean =>
      !('loads' in binding) && digestOf(assignmentOf(binding)?.value ?? []) === 'False';
    return this.originOf(test) === 'typing.TYPE_CHECKING' || (bindings?.every(isFalse) ?? false);
  }
}
