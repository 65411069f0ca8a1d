import { append } from '../../../../util/collections.js';
import type { Binding, Call, Expression, Scope } from './tree.js';

export function bind(scope: Scope, name: string, binding: Binding): void {
  append((scope.shared?.get(name) ?? scope).bindings, name, binding);
}

/** The scope that gives a name its value. A class's body is hidden from its methods. */
export function scopeOf(name: string, start: Scope): Scope | undefined {
  let inMethod = false;
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    if (scope.bindings.has(name) && !(scope.class && inMethod)) return scope;
    inMethod ||= scope.function !== undefined;
  }
  return undefined;
}

/** For `self.name`, the body of the method's class. */
function classOf(receiver: Expression): Scope | undefined {
  if (receiver.type !== 'name') return undefined;
  const [binding] = scopeOf(receiver.name, receiver.scope)?.bindings.get(receiver.name) ?? [];
  return binding?.type === 'parameter' && binding.index === 0 && binding.of.owner.class ? binding.of.owner : undefined;
}

export function addTo(target: Expression, value: Expression): void {
  if (target.type !== 'name' && target.type !== 'attribute') return;
  const scope = target.type === 'name' ? (scopeOf(target.name, target.scope) ?? target.scope) : classOf(target.of);
  if (scope) bind(scope, target.name, { type: 'addition', value });
}

/** `repeats` says that the assignment stands in a loop. */
export function assign(target: Expression, value: Expression, repeats = false): void {
  const { line } = target;
  if (target.type === 'name') bind(target.scope, target.name, { type: 'value', value, repeats });
  else if (target.type === 'spread') assign(target.of, { type: 'other', parts: [], line });
  else if (target.type === 'element')
    addTo(target.of, { type: 'dict', keys: [target.index ?? value], values: [value], line });
  else if (target.type === 'attribute') {
    const body = classOf(target.of);
    if (body) bind(body, target.name, { type: 'value', value, repeats: true });
  } else if (target.type === 'list') {
    const isPositional = target.items.every(({ type }) => type !== 'spread');
    for (const [position, item] of target.items.entries()) {
      const index: Expression | undefined = isPositional ? { type: 'number', value: position, line } : undefined;
      assign(item, { type: 'element', of: value, index, line }, repeats);
    }
  }
}

/** Notes what a call such as `names.append(x)` adds to its receiver. */
export function noteMutation({ callee, args, keywords, line }: Call): void {
  if (callee.type !== 'attribute') return;
  const added = args.at(-1);
  const unknown: Expression = { type: 'other', parts: [], line };
  if (callee.name === 'update' || callee.name === 'extend') addTo(callee.of, (keywords.size === 0 && added) || unknown);
  else if (callee.name === 'setdefault') addTo(callee.of, unknown);
  else if (added && (callee.name === 'append' || callee.name === 'add'))
    addTo(callee.of, { type: 'list', items: [added], line });
  else if (added && callee.name === 'insert' && callee.of.type === 'name') {
    // It may go in front, where a command has its program.
    const scope = scopeOf(callee.of.name, callee.of.scope) ?? callee.of.scope;
    const items: Expression[] = [added, { type: 'spread', of: callee.of, line }];
    addTo(callee.of, { type: 'list', items: [added], line });
    if (args[0]?.type === 'number' && args[0].value === 0)
      bind(scope, callee.of.name, { type: 'value', value: { type: 'list', items, line } });
  }
}
