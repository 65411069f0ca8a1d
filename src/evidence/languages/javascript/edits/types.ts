// What every TypeScript compiler erases, whatever its settings. Enums, namespaces with values, parameter properties,
// fields without a value and imports that are not marked as types all stay: some compiler makes code of each.
import type { Node } from '@babel/types';

/** Fields of a node that hold only types, or modifiers that only the type checker reads. */
const TYPE_FIELDS = new Set(
  `typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements
  accessibility readonly override definite`.split(/\s+/),
);

export function isTypeField({ type }: Node, field: string): boolean {
  return TYPE_FIELDS.has(field) || (field === 'optional' && !type.startsWith('Optional'));
}

/** The expression under any casts. Node's own stripping of types refuses `<T>a`, so that stays. */
export function withoutCasts(node: Node): Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSInstantiationExpression':
      return withoutCasts(node.expression);
    default:
      return node;
  }
}

/** Whether nothing is left of a statement, a class member, a specifier or a parameter. */
export function isErased(node: Node): boolean {
  switch (node.type) {
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSDeclareFunction':
    case 'TSIndexSignature':
      return true;
    case 'TSDeclareMethod':
      return !node.computed;
    case 'TSModuleDeclaration':
      // Some compilers refuse the old `module A {}`.
      return (node.declare === true || node.kind !== 'module') && (!node.body || isErased(node.body));
    case 'TSModuleBlock':
      // A function's signature alone makes a namespace an object.
      return node.body.every((inner) => isErased(inner) && declarationIn(inner).type !== 'TSDeclareFunction');
    case 'ImportDeclaration':
    case 'ImportSpecifier':
    case 'TSImportEqualsDeclaration':
      return node.importKind === 'type';
    case 'ExportAllDeclaration':
    case 'ExportSpecifier':
      return node.exportKind === 'type';
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return node.declaration ? isErased(node.declaration) : node.exportKind === 'type';
    case 'Identifier':
      return node.name === 'this' && Boolean(node.typeAnnotation);
    default:
      return false;
  }
}

function declarationIn(node: Node): Node {
  return (node.type === 'ExportNamedDeclaration' && node.declaration) || node;
}

/** The names that a top-level statement gives to types. An export of such a name is erased with it. */
export function typeNamesOf(statement: Node): string[] {
  const node = declarationIn(statement);
  if (node.type === 'ImportDeclaration')
    return node.specifiers.filter((each) => isErased(node) || isErased(each)).map(({ local }) => local.name);
  return isErased(node) && 'id' in node && node.id?.type === 'Identifier' ? [node.id.name] : [];
}
