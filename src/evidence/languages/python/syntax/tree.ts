// As much of Python's syntax as says what a module depends on. Order and control flow are left out: a name may
// hold any value that its scope ever gives it.

export type Expression = { line: number } & (
  | { type: 'name'; name: string; scope: Scope }
  | { type: 'number'; value: number }
  | { type: 'string'; parts: (string | Expression)[] }
  | { type: 'attribute'; of: Expression; name: string }
  /** With no `index`, any element. */
  | { type: 'element'; of: Expression; index?: Expression }
  | { type: 'call'; callee: Expression; args: Expression[]; keywords: Map<string, Expression>; path: string }
  /** `operators[n]` stands after `operands[n]`. */
  | { type: 'operation'; operands: Expression[]; operators: string[] }
  | { type: 'list'; items: Expression[] }
  | { type: 'dict'; keys: Expression[]; values: Expression[] }
  | { type: 'spread'; of: Expression }
  | { type: 'choice'; options: Expression[] }
  | { type: 'other'; parts: Expression[] }
);

export type Of<Type extends Expression['type']> = Extract<Expression, { type: Type }>;
export type Call = Of<'call'>;

export interface Parameter {
  name: string;
  fallback?: Expression;
}

export interface FunctionDefinition {
  name: string;
  /** Where it is defined. */
  owner: Scope;
  parameters: Parameter[];
  decorators: Expression[];
  /** What it returns or yields. */
  results: Expression[];
  yields: boolean;
}

export interface ClassDefinition {
  name: string;
  body: Scope;
  bases: Expression[];
  decorators: Expression[];
}

export type Binding =
  | { type: 'value'; value: Expression; repeats?: boolean }
  /** `+=`, `append` and their kin. `value` is the list or text that is added. */
  | { type: 'addition'; value: Expression }
  | { type: 'import'; module: string; member?: string }
  | { type: 'function'; definition: FunctionDefinition }
  | { type: 'class'; definition: ClassDefinition }
  | { type: 'parameter'; of: FunctionDefinition; index: number }
  | { type: 'unknown' };

export interface Scope {
  /** Code in a string or an example has added to its bindings, so it is no longer what its file alone says. */
  isAltered?: boolean;
  path: string;
  parent?: Scope;
  bindings: Map<string, Binding[]>;
  /** The modules of its `from … import *`. */
  stars: string[];
  /** Names that `global` and `nonlocal` hand to another scope. */
  shared?: Map<string, Scope>;
  function?: FunctionDefinition;
  class?: ClassDefinition;
}

export interface Import {
  /** With its leading dots. */
  module: string;
  /** What `from` takes out of it. */
  members: string[];
  line: number;
  /** Under `if TYPE_CHECKING`. */
  typesOnly: boolean;
}

/** An expression that is evaluated, with the name that it is assigned to. */
export interface Statement {
  value: Expression;
  target?: Expression;
}

export interface Module {
  scope: Scope;
  imports: Import[];
  statements: Statement[];
  classes: ClassDefinition[];
  /** The line from which the file could not be read, and why, to complete a sentence that begins with that place. */
  broken?: { line: number; detail: string };
}

/** The dotted name of something in a module, whose name may be dots alone. */
export function inModule(module: string, member: string): string {
  return module.endsWith('.') ? module + member : `${module}.${member}`;
}

export function newScope(path: string, parent?: Scope): Scope {
  return { path, parent, bindings: new Map(), stars: [] };
}

export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.type) {
    case 'string':
      return node.parts.filter((part) => typeof part !== 'string');
    case 'attribute':
    case 'spread':
      return [node.of];
    case 'element':
      return node.index ? [node.of, node.index] : [node.of];
    case 'call':
      return [node.callee, ...node.args, ...node.keywords.values()];
    case 'operation':
      return node.operands;
    case 'list':
      return node.items;
    case 'dict':
      return [...node.keys, ...node.values];
    case 'choice':
      return node.options;
    case 'other':
      return node.parts;
    default:
      return [];
  }
}

/** `c` for both `c` and `a.b.c`, and for a call of either. */
export function lastName(node: Expression): string {
  if (node.type === 'call') return lastName(node.callee);
  return node.type === 'name' || node.type === 'attribute' ? node.name : '';
}
