import type { Node } from '@babel/types';
import { unique } from '../../../../util/collections.js';
import type { Evaluator } from './evaluator.js';
import { imported, member } from './members.js';
import { keyName } from './parse.js';
import { gather, present, record, UNKNOWN, type Values } from './values.js';

function declaredBy(declaration: Node | null | undefined): (Node | null | undefined)[] {
  if (declaration?.type === 'VariableDeclaration') return declaration.declarations.map(({ id }) => id);
  return declaration?.type === 'FunctionDeclaration' ? [declaration.id] : [];
}

function exportedBy(statement: Node, name: string, evaluator: Evaluator): Values {
  const { load } = evaluator;
  if (statement.type === 'ExportDefaultDeclaration')
    return name === 'default' ? evaluator.evaluate(statement.declaration) : [];
  if (statement.type === 'TSExportAssignment')
    return name === 'default'
      ? evaluator.evaluate(statement.expression)
      : member(evaluator.evaluate(statement.expression), name);
  if (statement.type !== 'ExportNamedDeclaration') return [];
  const { declaration, source, specifiers } = statement;
  const own = declaredBy(declaration).find((id) => id?.type === 'Identifier' && id.name === name);
  if (own) return evaluator.evaluate(own);
  const specifier = specifiers.find(({ exported }) => keyName(exported) === name);
  if (specifier?.type !== 'ExportSpecifier') return specifier && source ? load(source.value) : [];
  return source ? imported(load(source.value), keyName(specifier.local)) : evaluator.evaluate(specifier.local);
}

/** What importing or requiring the module gives. */
export function exportsOf(evaluator: Evaluator): Values {
  const { file, bindings } = evaluator.module;
  const { body } = file.program;
  const exporting = body.filter(({ type }) => type.includes('Export'));
  if (exporting.length === 0) {
    const whole = bindings.commonJsWrites.filter(({ keys }) => keys.length === 0);
    const start =
      whole.length > 0 ? whole.flatMap(({ node }) => (node ? evaluator.evaluate(node) : UNKNOWN)) : [record([])];
    return evaluator.applyWrites(
      start,
      bindings.commonJsWrites.filter(({ keys }) => keys.length > 0),
    );
  }
  const known = new Map<string, Values>();
  const exported = (name: string): Values => {
    const earlier = known.get(name);
    if (earlier) return earlier;
    // A cycle of re-exports meets this.
    known.set(name, UNKNOWN);
    const own = gather(exporting, (statement) => exportedBy(statement, name, evaluator));
    const passedOn = (): Values =>
      gather(exporting, (statement) =>
        statement.type === 'ExportAllDeclaration' ? present(member(evaluator.load(statement.source.value), name)) : [],
      );
    const found = own.length > 0 || name === 'default' ? own : passedOn();
    const values = found.length > 0 ? unique(found) : UNKNOWN;
    known.set(name, values);
    return values;
  };
  return [{ kind: 'module', exported }];
}
