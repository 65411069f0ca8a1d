// The full parser's answer to what the quick scanner finds: its fallback, and its oracle in tests.
import type { File, Node } from '@babel/types';
import type { Dialect } from '../files.js';
import { importsInComment } from '../scan/comments.js';
import { mayBePath, type Import, type Literal } from '../scan/scan-result.js';
import { MOCK_METHODS } from '../scan/words.js';
import { calledName, isCall, isMember, lineOf } from './parse.js';

function declarationKind(kind: string | null | undefined, specifiers: readonly Node[]): Import['kind'] {
  if (kind === 'type' || kind === 'typeof') return 'types';
  const isType = (node: Node): boolean =>
    (node.type === 'ImportSpecifier' && node.importKind === 'type') ||
    (node.type === 'ExportSpecifier' && node.exportKind === 'type');
  return specifiers.length > 0 && specifiers.every(isType) ? 'inline-types' : 'code';
}

export function importIn(node: Node): [Node | null | undefined, Import['kind']] | undefined {
  switch (node.type) {
    case 'ImportDeclaration':
      return [node.source, declarationKind(node.importKind, node.specifiers)];
    case 'ExportNamedDeclaration':
      return [node.source, declarationKind(node.exportKind, node.specifiers)];
    case 'ExportAllDeclaration':
      return [node.source, declarationKind(node.exportKind, [])];
    case 'ImportExpression':
      return [node.source, 'code'];
    case 'TSModuleDeclaration':
      return node.declare ? [node.id, 'types'] : undefined;
    case 'TSImportType':
      return [node.argument, 'types'];
    case 'TSImportEqualsDeclaration':
      return node.moduleReference.type === 'TSExternalModuleReference'
        ? [node.moduleReference.expression, declarationKind(node.importKind, [])]
        : undefined;
    default: {
      if (!isCall(node)) return undefined;
      const name = calledName(node) ?? '';
      if (!isMember(node.callee)) return name === 'require' ? [node.arguments[0], 'code'] : undefined;
      return MOCK_METHODS.includes(name) ? [node.arguments[0], 'mock'] : undefined;
    }
  }
}

export function importsOf(
  file: File,
  nodes: Iterable<Node>,
  dialect: Dialect,
  traced?: ReadonlySet<Node>,
): { imports: Import[]; literals: Literal[] } {
  const imports = (file.comments ?? []).flatMap(({ type, value, loc }) =>
    importsInComment(type === 'CommentLine' ? `//${value}` : `/*${value}*/`, loc?.start.line ?? 1, dialect === 'js'),
  );
  const literals: Literal[] = [];
  const specifiers = new Set<Node>();
  for (const node of nodes) {
    const found = importIn(node);
    if (found?.[0]?.type === 'StringLiteral') {
      const [source, kind] = [found[0], found[1]];
      imports.push({ specifier: source.value, line: lineOf(node), kind });
      specifiers.add(source);
    }
    const head = node.type === 'TemplateLiteral' ? (node.quasis[0]?.value.raw ?? '') : '';
    const folder =
      node.type === 'TemplateLiteral' && node.expressions.length > 0 ? head.slice(0, head.lastIndexOf('/') + 1) : head;
    const text = node.type === 'StringLiteral' && !specifiers.has(node) ? node.value : folder;
    if (mayBePath(text)) literals.push({ text, line: lineOf(node), traced: traced?.has(node) });
  }
  return { imports, literals };
}
