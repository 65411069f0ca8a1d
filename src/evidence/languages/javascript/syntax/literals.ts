// The values of array, object and template literals, given a way to evaluate their parts.
import type { ArrayExpression, Node, ObjectExpression, ObjectMember, TemplateLiteral } from '@babel/types';
import { ANY, isExact } from '../../../../util/path-text.js';
import { spreadInto } from './members.js';
import { keyName } from './parse.js';
import { ABSENT, concatenate, guarded, record, text, textsOf, UNKNOWN, type Values } from './values.js';

export type Evaluate = (node: Node | null | undefined) => Values;

/** Lists that are spread into one another could double at each step. */
const MOST_SPREAD_ITEMS = 10_000;

/** The names that a key may be. An undefined one may be any. */
export function keysOf(key: Node, computed: boolean, evaluate: Evaluate): (string | undefined)[] {
  if (!computed) return [keyName(key)];
  const keys = textsOf(evaluate(key));
  return keys.every(isExact) ? keys : [undefined];
}

export function templateValues({ quasis, expressions }: TemplateLiteral, evaluate: Evaluate): Values {
  return concatenate(
    quasis.flatMap(({ value, tail }, index) => [
      [text(value.cooked ?? ANY)],
      ...(tail ? [] : [evaluate(expressions[index])]),
    ]),
  );
}

export function listValues({ elements }: ArrayExpression, evaluate: Evaluate): Values {
  const items: Values[] = [];
  let loose = false;
  for (const element of elements) {
    const spread = element?.type === 'SpreadElement' ? evaluate(element.argument) : undefined;
    const [only] = spread?.length === 1 ? spread : [];
    if (only?.kind === 'list' && items.length + only.items.length <= MOST_SPREAD_ITEMS) {
      loose ||= only.loose === true;
      items.push(...only.items);
    } else {
      loose ||= spread !== undefined;
      items.push([...evaluate(element), ...(spread ? ABSENT : [])]);
    }
  }
  return [{ kind: 'list', items, loose }];
}

function propertyValues(property: ObjectMember, evaluate: Evaluate): Values {
  if (property.type === 'ObjectProperty') return evaluate(property.value);
  return property.kind === 'method' ? evaluate(property) : UNKNOWN;
}

export function objectValues({ properties }: ObjectExpression, evaluate: Evaluate): Values {
  const object = record([]);
  for (const property of properties) {
    if (property.type === 'SpreadElement') {
      spreadInto(object, evaluate(property.argument));
      continue;
    }
    const field = guarded(() => propertyValues(property, evaluate));
    const [key, ...others] = keysOf(property.key, property.computed, evaluate);
    if (key !== undefined && others.length === 0) object.fields.set(key, field);
    else spreadInto(object, [record([], [], field)]);
  }
  return [object];
}
