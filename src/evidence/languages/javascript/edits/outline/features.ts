// What a compiler or an engine acts on when it reads a file, even in a function that is never called.
import type { Node } from '@babel/types';
import { calledName, isCall, isMember, keyName } from '../../syntax/parse.js';
import { stringOf } from './names.js';

/** Some compilers or engines refuse each of these, or import a helper for it. */
const NOT_EVERYWHERE =
  /^(JSX(Element|Fragment)|Decorator|ClassAccessorProperty|TS(EnumDeclaration|ModuleDeclaration|ParameterProperty|TypeAssertion|ImportEqualsDeclaration))$/;

/** Its first use in a file may fail the load. Throws for a pattern that is no regular expression. */
export function featureOf(node: Node): string | undefined {
  switch (node.type) {
    case 'RegExpLiteral':
      return /\(\?[-ims]/.test(new RegExp(node.pattern, node.flags).source) || node.flags.includes('v')
        ? 'newer patterns'
        : undefined;
    case 'VariableDeclaration':
      return node.kind.endsWith('using') ? node.kind : undefined;
    case 'MetaProperty':
      return node.meta.name === 'import' ? 'import.meta' : undefined;
    case 'ImportExpression':
      // Vite resolves it when it compiles the file.
      return stringOf(node.source) && `import ${stringOf(node.source)}`;
    default:
      return NOT_EVERYWHERE.test(node.type) ? node.type : undefined;
  }
}

/** A compiler moves it to the top of the file, or works it out there. */
export function isHoisted(node: Node): boolean {
  if (!isCall(node) || !isMember(node.callee)) return false;
  const { object } = node.callee;
  if (object.type === 'MetaProperty') return calledName(node)?.startsWith('glob') === true;
  return /^(vi|vitest)$/.test(keyName(object) ?? '') && /^(mock|unmock|hoisted)$/.test(calledName(node) ?? '');
}
