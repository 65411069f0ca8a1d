// Functions and variables that are bound at load, at the top level or in a class.
import type { Declaration } from '../../../edits/outline.js';
import type { Token } from '../syntax/tokens.js';
import { annotationsOf, isOverload, signatureOf } from './functions.js';
import { COLLECTED, INERT_DECORATORS } from './library.js';
import type { Load, Namespace } from './load.js';
import { Mentions } from './mentions.js';
import {
  assignmentOf,
  chainAt,
  digestOf,
  docstringOf,
  nameOf,
  onlyChain,
  parametersOf,
  type Decorated,
} from './syntax.js';
import type { Evaluation } from './values.js';

/** What only introspection sees of a name: its docstring and its annotations. */
export class Documentation {
  readonly parts: string[] = [];
  readonly mentions = new Mentions();
  /** What it shows the docstrings of too: its parents, and the types of a record's fields. */
  readonly shown = new Mentions();

  get fields(): Required<Pick<Declaration, 'doc' | 'docUses'>> {
    return {
      doc: this.parts.filter(Boolean).join('\n'),
      docUses: [...this.mentions.uses.map((use) => ({ ...use, isCall: true })), ...this.shown.uses],
    };
  }
}

/** The names of a module that Python or a test runner looks for. */
const isLookedFor = (name: string): boolean =>
  COLLECTED.test(name) || /^__(getattr|dir|all|path|class|builtins|test)__$/.test(name);

export class Definitions {
  /** By qualified name, the overloads that wait for their implementation. */
  private readonly overloads = new Map<string, Documentation>();

  constructor(private readonly load: Load) {}

  /** `isReplaced` says that it is an overload, and its implementation follows. */
  function(definition: Decorated, space: Namespace, isReplaced: boolean): void {
    const { load } = this;
    const { line, decorators } = definition;
    const name = nameOf(definition);
    const key = [...space.path, name].join('.');
    const [evaluation, mentions] = [load.evaluation(space), load.mentions(space)];
    const documentation = this.overloads.get(key) ?? new Documentation();
    const origins = decorators.map(({ tokens }) => this.decorator(tokens.slice(1), evaluation, mentions));
    // Not every decorator takes what another gives.
    if (
      origins.filter((origin) => !/abstract|^typing\./.test(origin)).length > 1 ||
      (origins[0]?.includes('abstract') && origins.length > 1)
    )
      evaluation.risks.push(origins.join());
    for (const { fallback } of parametersOf(definition)) {
      evaluation.kindOf(fallback);
      mentions.scan(fallback);
    }
    for (const [at, annotation] of annotationsOf(definition).entries())
      if (annotation.length > 0) this.annotate(String(at), annotation, documentation, evaluation);
    if (evaluation.hasEffect || (space === load.top && isLookedFor(name))) return load.step(definition, space);

    const code = mentions.code(line, signatureOf(definition, load.file));
    const routine = load.functions.add(definition, { code, names: space.path });
    documentation.parts.push(digestOf(docstringOf(definition.block)?.tokens ?? []));
    if (isReplaced && isOverload(definition, load.file)) {
      load.check(evaluation, line);
      documentation.parts.push(code.digest);
      return void this.overloads.set(key, documentation);
    }
    this.overloads.delete(key);
    // An outside parent may show docstrings, as `cmd.Cmd` does.
    if (space.hasOutsideParent) code.digest += documentation.fields.doc;
    const declaration = Object.assign(code, { routine, shape: 'function', ...documentation.fields });
    const declared = load.declare(space, name, declaration, evaluation);
    if (declared.member && origins.includes('abc.abstractmethod')) declared.member = 'implicit';
    load.bind(space, name, origins[0] === 'builtins.property' || origins[0] === 'accessor' ? 'property' : 'function');
  }

  /** `documentation` is that of the class or module, which holds the annotations of its variables. */
  variable(statement: Decorated, space: Namespace, documentation: Documentation): void {
    const { load } = this;
    const assignment = assignmentOf(statement);
    const names = assignment?.targets.map((target) => (target.length === 1 ? chainAt(target)[0] : undefined)) ?? [];
    if (!assignment || assignment.isAugmented || !names.every((name) => name !== undefined))
      return load.step(statement, space);
    const { annotation, value } = assignment;
    const [evaluation, directives] = [load.evaluation(space), load.file.directivesAt(statement.own)];
    if (annotation.length > 0) this.annotate(names.join(), annotation, documentation, evaluation);
    const kind = evaluation.kindOf(value, annotation.at(-1)?.text === 'TypeAlias');
    if (evaluation.hasEffect || (space === load.top && names.some(isLookedFor))) return load.step(statement, space);
    // The comments at a field are help text.
    if (annotation.length > 0) documentation.parts.push(directives);
    if (value.length === 0) return load.check(evaluation, statement.line);
    const mentions = load.mentions(space).scan(value, kind === 'type' ? 'annotation' : undefined);
    for (const name of names) {
      const code = mentions.code(
        statement.line,
        `${names.join()} = ${digestOf(value)}${annotation.length > 0 ? '' : directives}`,
      );
      const isAlias = space === load.top && onlyChain(value) !== undefined && code.uses.length === 1;
      load.declare(space, name, { ...code, isAlias, shape: kind === 'unknown' ? undefined : kind }, evaluation);
      load.bind(space, name, kind);
    }
  }

  /** Evaluates a decorator, and returns its origin. */
  private decorator(tokens: readonly Token[], evaluation: Evaluation, mentions: Mentions): string {
    mentions.scan(tokens);
    const [property = '', accessor = '', ...more] = onlyChain(tokens) ?? [];
    if (/^(get|set|dele)ter$/.test(accessor) && more.length === 0 && evaluation.name([property]) === 'property')
      return 'accessor';
    const origin = evaluation.names.origin(chainAt(tokens));
    if (INERT_DECORATORS.has(origin)) evaluation.kindOf(tokens);
    else evaluation.hasEffect = true;
    return origin;
  }

  private annotate(
    of: string,
    annotation: readonly Token[],
    documentation: Documentation,
    evaluation: Evaluation,
  ): void {
    documentation.parts.push(`${of}: ${digestOf(annotation)}`);
    documentation.mentions.scan(annotation, 'annotation');
    if (this.load.file.postpones) return;
    const { length } = evaluation.versions;
    evaluation.kindOf(annotation, true);
    documentation.parts.push(...evaluation.versions.splice(length));
  }
}
