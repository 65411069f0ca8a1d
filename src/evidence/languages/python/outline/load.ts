// What a load of the file has done so far: its steps, its declarations, and what its names hold.
import { append } from '../../../../util/collections.js';
import type { Code, Declaration, NamePath, Step } from '../../../edits/outline.js';
import type { Statement } from '../syntax/statements.js';
import type { File } from './file.js';
import { Functions } from './functions.js';
import { Mentions, plainCode } from './mentions.js';
import { CACHING } from './stores.js';
import { assignmentOf, flatten, importsOf, namesBoundBy, statementsOf, type Decorated } from './syntax.js';
import { Evaluation, type Held, type Kind } from './values.js';

/** The top level, or the body of a class. */
export interface Namespace {
  path: NamePath;
  /** Each name's bindings so far, with the conditions under which they are made. */
  bound: Map<string, { kind: Kind; condition: string }[]>;
  /** How code can tell of a member. Absent at the top level. */
  memberOf?: (name: string) => Declaration['member'];
  hasOutsideParent?: boolean;
}

/** Stands for the condition of a binding that undoes the others. */
const DELETED = 'deleted';

export class Load {
  readonly steps: Step[] = [];
  readonly declarations: Declaration[] = [];
  readonly functions: Functions;
  readonly top: Namespace = { path: [], bound: new Map() };
  /** The headers of the clauses that decide whether the current statement runs. */
  condition = '';
  private readonly oneSided = new Map<string, Step>();
  private readonly needs = new Mentions();
  private effects = 0;

  constructor(readonly file: File) {
    this.functions = new Functions(file);
  }

  /** Those whose order counts come first. */
  get allSteps(): Step[] {
    return [...this.steps, ...this.oneSided.values(), { ...this.needs.code(1, 'needs'), matters: 'added' }];
  }

  mentions({ path, bound }: Namespace): Mentions {
    if (path.length === 0) return new Mentions();
    return new Mentions({ owner: path, names: new Map([...bound.keys()].map((name) => [name, []])) });
  }

  evaluation(space: Namespace): Evaluation {
    const lookUp = (name: string): Held | undefined => {
      const bindings = space.bound.get(name) ?? this.top.bound.get(name);
      const last = bindings?.at(-1);
      if (!bindings || !last) return undefined;
      const holds = ({ condition }: typeof last): boolean => this.condition.startsWith(condition);
      const isSure = bindings.some(holds) && !bindings.some(({ condition }) => condition === DELETED);
      const version = `${Number(space !== this.top && space.bound.has(name))} ${isSure ? bindings.length : bindings.map(({ condition }) => condition).join()}`;
      return { kind: holds(last) ? last.kind : 'unknown', version, isSure };
    };
    const origin = (chain: readonly string[]): string =>
      space !== this.top && space.bound.has(chain[0] ?? '') ? '' : this.file.origin(chain);
    return new Evaluation({ lookUp, origin });
  }

  isSurelyBound(name: string): boolean {
    const conditions = this.top.bound.get(name)?.map(({ condition }) => condition) ?? [];
    return conditions.includes('') && !conditions.includes(DELETED);
  }

  bind(space: Namespace, name: string, kind: Kind, condition = this.condition): void {
    append(space.bound, name, { kind, condition });
  }

  /** Something that can only fail. It matters where it is new, or with `removed`, where it is lost. */
  risk(digest: string, line: number, matters: Step['matters'] = 'added'): void {
    const step = { ...plainCode(line, `${matters} ${this.condition} ${digest}`), matters };
    if (!this.oneSided.has(step.digest)) this.oneSided.set(step.digest, step);
  }

  /** Notes how an evaluation that has no effect may fail, now or after an edit of another file. */
  check({ risks, needs }: Evaluation, line: number): void {
    for (const risk of risks) this.risk(risk, line);
    for (const path of needs) this.needs.add({ path });
  }

  effect(code: Code): void {
    this.steps.push(Object.assign(code, { digest: this.condition + code.digest }));
    this.effects++;
  }

  /** Makes a step of a whole statement. */
  step(statement: Decorated, space: Namespace): void {
    const code = plainCode(statement.line, '');
    const mentions = this.mentions(space);
    const digest = this.functions.statement(statement, { code, mentions, names: space.path });
    const isCaching = flatten(assignmentOf(statement)?.value ?? []).some(({ text }) => CACHING.test(text));
    for (const name of isCaching ? namesBoundBy(statement) : []) mentions.keeps.push({ path: [...space.path, name] });
    this.effect(Object.assign(code, mentions.code(statement.line, `${space.path.join('.')} ${digest}`)));
    for (const each of statementsOf([statement.own]))
      this.bindAll(each, space, each.own === statement.own && !/^(for|with|except)$/.test(each.tokens[0]?.text ?? ''));
  }

  private bindAll(statement: Statement, space: Namespace, isSure: boolean): void {
    const condition =
      statement.tokens[0]?.text === 'del' ? DELETED : isSure ? this.condition : `${this.condition} perhaps`;
    const kind = statement.tokens[0]?.text === 'class' ? 'type' : 'unknown';
    for (const name of [...namesBoundBy(statement), ...importsOf(statement).map((each) => each.name)])
      this.bind(space, name, kind, condition);
  }

  /** Completes and adds the declaration of `name`. What was evaluated for it has no effect. */
  declare(
    space: Namespace,
    name: string,
    declaration: Omit<Declaration, 'path'>,
    evaluation?: Evaluation,
  ): Declaration {
    if (evaluation) this.check(evaluation, declaration.line);
    const place = [
      this.effects,
      this.condition,
      space.bound.get(name)?.length ?? 0,
      ...(evaluation?.versions ?? []),
    ].join();
    const path = name === '*' ? [] : [...space.path, name];
    const whole = Object.assign(declaration, {
      path,
      digest: `${place}\n${declaration.digest}`,
      member: space.memberOf?.(name),
      isConditional: this.condition !== '',
    });
    this.declarations.push(whole);
    return whole;
  }
}
