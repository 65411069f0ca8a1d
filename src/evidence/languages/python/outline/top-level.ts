// Walks the statements that run at load, and makes a step or a declaration of each.
import type { Tree } from '../../../../git/tree.js';
import { keywordOf, type Statement } from '../syntax/statements.js';
import { mayRefuseParents, namespaceOf, shapeOf } from './classes.js';
import { Definitions, Documentation } from './definitions.js';
import { isOverload } from './functions.js';
import { Imports } from './imports.js';
import { Lineages } from './lineage.js';
import type { Load, Namespace } from './load.js';
import { plainCode } from './mentions.js';
import { addRecord, checkSlots, type Body } from './records.js';
import {
  assignmentOf,
  digestOf,
  docstringOf,
  importsOf,
  itemsOf,
  nameOf,
  withDecorators,
  type Decorated,
} from './syntax.js';

const SYSTEM = /^(sys\.(platform(\.startswith)?|version_info)|os\.name)$/;

export class TopLevel {
  readonly imports: Imports;
  private readonly definitions: Definitions;
  private readonly lineages: Lineages;

  constructor(
    private readonly load: Load,
    tree: Tree,
  ) {
    this.imports = new Imports(load, tree);
    this.definitions = new Definitions(load);
    this.lineages = new Lineages(tree);
  }

  async module(): Promise<void> {
    const { load } = this;
    const { statements } = load.file.source;
    const documentation = new Documentation();
    await this.block(statements, { space: load.top, documentation });
    this.imports.finish();
    const { doc, docUses } = documentation.fields;
    load.declarations.push(
      { ...plainCode(1, digestOf(docstringOf(statements)?.tokens ?? [])), path: ['__doc__'] },
      { ...plainCode(1, doc), uses: [], docUses, path: ['__annotations__'] },
      { ...plainCode(1, [...load.top.bound.keys()].join()), path: ['@order'] },
    );
    load.steps.push(plainCode(1, load.file.directivesAt()));
  }

  private async block(block: readonly Statement[], body: Body): Promise<void> {
    const { load } = this;
    const { file, condition: outer } = load;
    const statements = withDecorators(block);
    // The clauses so far of an `if` or a `try`. Undefined after a branch for type checkers.
    let clauses: string | undefined = '';
    for (const [at, statement] of statements.entries()) {
      const keyword = keywordOf(statement);
      const continues = /^(elif|else|except|finally)$/.test(keyword);
      if (!continues) clauses = '';
      if (keyword === 'def') {
        const isImplementation = (each: Decorated): boolean =>
          nameOf(each) === nameOf(statement) && keywordOf(each) === 'def' && !isOverload(each, file);
        this.definitions.function(
          statement,
          body.space,
          isOverload(statement, file) && statements.slice(at).some(isImplementation),
        );
      } else if (body.fields && !docstringOf([statement])) body.fields.push(statement);
      else if (!statement.block || !(continues || keyword === 'if' || keyword === 'try'))
        await this.statement(statement, body);
      else if (file.isTypesOnly(statement)) {
        const evaluation = load.evaluation(body.space);
        evaluation.kindOf(statement.tokens.slice(1));
        load.check(evaluation, statement.line);
        clauses = undefined;
      } else if (clauses === undefined && keyword === 'else') await this.block(statement.block, body);
      else {
        clauses = `${clauses ?? ''}[${file.digest(statement.own)}]`;
        this.clause(statement, body.space, clauses.startsWith('[try'));
        load.condition = `${outer}${clauses}/`;
        await this.block(statement.block, body);
        load.condition = outer;
      }
    }
  }

  private clause(statement: Decorated, space: Namespace, isOfTry: boolean): void {
    const { load } = this;
    const code = load.mentions(space).statement(statement).code(statement.line, load.file.digest(statement.own));
    // The system is the same in both runs, so a test of it only decides what is bound.
    const isOfSystem = code.uses.length > 0 && code.uses.every(({ path }) => SYSTEM.test(load.file.origin(path)));
    if (isOfSystem)
      load.risk(`${code.digest} ${code.uses.every(({ path }) => load.isSurelyBound(path[0] ?? ''))}`, code.line);
    else if (isOfTry || code.digest !== 'else') load.effect(code);
  }

  private async statement(statement: Decorated, { space, documentation }: Body): Promise<void> {
    const { load } = this;
    const isEmpty = statement.tokens.length === 1 && /^(pass|\.\.\.)$/.test(statement.tokens[0]?.text ?? '');
    if (isEmpty || docstringOf([statement])) documentation.parts.push(load.file.directivesAt(statement.own));
    else if (keywordOf(statement) === 'class') await this.class(statement, space);
    else if (space !== load.top) this.definitions.variable(statement, space, documentation);
    else if (importsOf(statement).length > 0) this.imports.add(statement);
    else if (!this.imports.addExports(statement)) this.definitions.variable(statement, space, documentation);
  }

  private async class(definition: Decorated, outer: Namespace): Promise<void> {
    const { load } = this;
    const { file } = load;
    const { line, block = [] } = definition;
    const name = nameOf(definition);
    const lineage = await this.lineages.of(definition, file);
    const shape = shapeOf(definition, lineage, file);
    const [evaluation, mentions, documentation] = [load.evaluation(outer), load.mentions(outer), new Documentation()];
    for (const item of itemsOf(definition)) {
      const parent = item[1]?.text === '=' ? item.slice(2) : item;
      evaluation.kindOf(parent, true);
      mentions.scan(parent, 'types');
      documentation.shown.scan(parent, 'annotation');
    }
    if (shape === 'active' || evaluation.hasEffect) return load.step(definition, outer);
    const digest = [...definition.decorators, definition.own].map((header) => file.digest(header)).join('\n');
    if (mayRefuseParents(definition, lineage) || definition.decorators.length > 0)
      load.risk(`${digest} ${lineage.ancestors.join()}`, line);
    // Other files may give it type arguments.
    if (digest.includes('[')) load.risk(digest, line, 'removed');

    const space = namespaceOf([...outer.path, name], lineage);
    const body: Body = { space, documentation, fields: shape === 'record' ? [] : undefined };
    if (body.fields) load.effect(mentions.code(line, digest));
    await this.block(block, body);
    if (body.fields) addRecord(body, line, load);
    checkSlots(definition, space, load);
    const variables =
      shape === 'plain' ? [] : block.filter((each) => assignmentOf(each)).map((each) => file.digest(each));
    const { doc: annotations, docUses } = documentation.fields;
    const docstring = digestOf(docstringOf(block)?.tokens ?? []);
    const doc = `${docstring}\n${annotations}`;
    const code = mentions.code(line, [digest, ...variables, space.hasOutsideParent && doc].join('\n'));
    load.declare(outer, name, { ...code, doc, docUses, shape: 'type' }, evaluation);
    load.bind(outer, name, 'type');
    const order = [...space.bound.keys()].filter((member) => !member.startsWith('_')).join();
    load.declarations.push(
      { ...plainCode(line, order), path: [...space.path, '@order'], member: 'implicit' },
      // An instance shows these too.
      { ...plainCode(line, ''), doc: docstring, path: [...space.path, '__doc__'], member: 'named' },
      { ...plainCode(line, ''), doc: annotations, path: [...space.path, '__annotations__'], member: 'named' },
    );
  }
}
