import { parse, type ParserPlugin } from '@babel/parser';
import type { File, Node } from '@babel/types';
import type { Dialect } from '../files.js';
import { MAX_PARSER_STEPS, MAX_SYNTAX_DEPTH } from '../limits.js';
import { tooIntricate } from './values.js';

const PROPOSALS: ParserPlugin[] = [
  'decorators',
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'sourcePhaseImports',
  'exportDefaultFrom',
  'deprecatedImportAssert',
];
const ATTEMPTS: Record<Dialect, ParserPlugin[][]> = {
  js: [['jsx'], ['jsx', ['flow', { all: true }]], ['jsx', 'typescript']],
  ts: [['typescript']],
  tsx: [['jsx', 'typescript']],
};

const TOO_DEEP = 'it nests too deeply';
/** Characters that every script is credited with. */
const SHORT_SCRIPT = 2000;

/**
 * A zero that counts how often it is added. Babel has no limit on its backtracking, and no hook, but adds `startIndex`
 * to each token's position.
 */
function countingZero(most: number): { zero: number; isSpent: () => boolean } {
  let left = most;
  const zero = { valueOf: () => (--left < 0 ? tooIntricate() : 0) };
  return { zero: zero as number, isSpent: () => left < 0 };
}

/** Throws the first attempt's syntax error when no reading of the dialect works. */
export function parseScript(script: string, dialect: Dialect): File {
  const { zero, isSpent } = countingZero(MAX_PARSER_STEPS * (script.length + SHORT_SCRIPT));
  const errors: unknown[] = [];
  for (const plugins of ATTEMPTS[dialect]) {
    try {
      const file = parse(script, {
        sourceType: 'unambiguous',
        startIndex: zero,
        startColumn: 0,
        errorRecovery: true,
        attachComment: false,
        allowAwaitOutsideFunction: true,
        allowReturnOutsideFunction: true,
        createImportExpressions: true,
        plugins: [...PROPOSALS, ...plugins],
      });
      file.start = file.program.start = 0;
      return file;
    } catch (error) {
      if (isSpent()) throw error;
      if (error instanceof RangeError) throw new RangeError(TOO_DEEP, { cause: error });
      errors.push(error);
    }
  }
  throw errors[0];
}

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** Every node under `root`, parents first, with its parent. Throws when later walks would be too deep. */
export function parentsUnder(root: Node): Map<Node, Node | undefined> {
  const parents = new Map<Node, Node | undefined>([[root, undefined]]);
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_SYNTAX_DEPTH) throw new RangeError(TOO_DEEP);
    const next: Node[] = [];
    const add = (child: Node, parent: Node): void => {
      next.push(child);
      parents.set(child, parent);
    };
    for (const node of level) {
      for (const key in node) {
        const field: unknown = node[key as keyof Node];
        if (typeof field !== 'object' || key === 'loc') continue;
        if (Array.isArray(field)) {
          for (const item of field) if (isNode(item)) add(item, node);
        } else if (isNode(field)) add(field, node);
      }
    }
    level = next;
  }
  return parents;
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

/** The name in `a.name`, `a['name']` or `{ name: … }`. Undefined when it is computed. */
export function keyName(key: Node, computed = false): string | undefined {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

export function isMember(
  node: Node | undefined,
): node is Extract<Node, { type: 'MemberExpression' | 'OptionalMemberExpression' }> {
  const type = node?.type;
  return type === 'MemberExpression' || type === 'OptionalMemberExpression';
}

export type Call = Extract<Node, { type: 'CallExpression' | 'OptionalCallExpression' | 'NewExpression' }>;

export function isCall(node: Node | undefined): node is Call {
  const type = node?.type;
  return type === 'CallExpression' || type === 'OptionalCallExpression' || type === 'NewExpression';
}

export type FunctionNode = Extract<Node, { params: unknown; body: unknown }>;

export const FUNCTIONS: ReadonlySet<string> = new Set<FunctionNode['type']>([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
]);

export function isFunction(node: Node | undefined): node is FunctionNode {
  return node !== undefined && FUNCTIONS.has(node.type);
}

/** The name that a call goes by: `c` in `a.b.c()`. */
export function calledName({ callee }: Call): string | undefined {
  return isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee);
}
