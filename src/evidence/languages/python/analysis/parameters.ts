// What the parameters of test-side functions hold: fixtures, `parametrize` tables, and the arguments of their callers.
// Anyone may call product code, so its parameters are never known.
import { isExact } from '../../../../util/path-text.js';
import { scopeOf } from '../syntax/bindings.js';
import { lastName, type Call, type Expression, type FunctionDefinition } from '../syntax/tree.js';
import { FIXTURES } from './library.js';
import { fixtureDecorator } from './program.js';
import { elementsOf, textsOf, union, UNKNOWN, type Values } from './values.js';
import type { View } from './view.js';

export interface Evaluation {
  readonly program: View;
  valueOf(node: Expression): Values;
  resultOf(definition: FunctionDefinition): Values;
}

/** Decorators that pass arguments on as they are. */
const TRANSPARENT = /^(staticmethod|classmethod|(async)?contextmanager|(lru_)?cache)$/;

function tabled(evaluation: Evaluation, { args: [names, rows], keywords }: Call, name: string): Values[] {
  const given = names ?? keywords.get('argnames');
  const table = rows ?? keywords.get('argvalues');
  if (!given || !table) return [UNKNOWN];
  const listed = evaluation.valueOf(given).flatMap((value) => (value.kind === 'list' ? value.items.flat() : [value]));
  const columns = textsOf(listed).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
  const column = columns.indexOf(name);
  if (column < 0) return [];
  if (keywords.has('indirect')) return [UNKNOWN];
  if (columns.length === 1) return [elementsOf(evaluation.valueOf(table))];
  return elementsOf(evaluation.valueOf(table)).map((row) => (row.kind === 'list' && row.items[column]) || UNKNOWN);
}

function injected(evaluation: Evaluation, definition: FunctionDefinition, name: string): Values {
  const { program } = evaluation;
  const tables = [...definition.decorators, ...(definition.owner.class?.decorators ?? [])].flatMap((decorator) =>
    decorator.type === 'call' && lastName(decorator) === 'parametrize' ? tabled(evaluation, decorator, name) : [],
  );
  if (tables.length > 0) return union(tables);
  const fixtures = program.fixturesFor(definition.owner.path, name).filter((fixture) => fixture !== definition);
  const builtIn = FIXTURES.get(name);
  if (fixtures.length === 0) return builtIn ?? UNKNOWN;
  return union([builtIn ?? [], ...fixtures.map((fixture) => evaluation.resultOf(fixture))]);
}

/** The arguments by which a value comes to a function that calls it as its parameter `name`. */
function handedTo(evaluation: Evaluation, { callee }: Call, name: string): Expression[] {
  const bindings = callee.type === 'name' ? scopeOf(name, callee.scope)?.bindings.get(name) : undefined;
  return (bindings ?? []).flatMap((binding) => {
    if (binding.type !== 'parameter' || binding.of.owner.class) return [];
    return evaluation.program.callsOf(binding.of.name).flatMap(({ callee: helper, args, keywords }) => {
      const [only, ...others] = evaluation.valueOf(helper);
      const isSure = only?.kind === 'function' && only.definition === binding.of && others.length === 0;
      if (!isSure || args.some(({ type }) => type === 'spread')) return [];
      return keywords.get(name) ?? args[binding.index] ?? [];
    });
  });
}

/** The calls of a function that a fixture gives to tests. Undefined when it may be called in another way. */
function factoryCalls(evaluation: Evaluation, { owner }: FunctionDefinition, uses: Expression[]): Call[] | undefined {
  const { program } = evaluation;
  const fixture = owner.function;
  if (!fixture || !uses.every((use) => fixture.results.includes(use))) return undefined;
  const { name } = fixture;
  const mayAskByName = program
    .callsOf('getfixturevalue')
    .some(
      ({ args: [asked] }) =>
        !asked || textsOf(evaluation.valueOf(asked)).some((text) => text === name || !isExact(text)),
    );
  if (mayAskByName || !program.fixturesFor(owner.path, name).includes(fixture)) return undefined;
  const calls = program.callsOf(name);
  const handed = new Set(calls.flatMap((call) => handedTo(evaluation, call, name)));
  return program.referencesTo(name).every((use) => handed.has(use)) ? calls : undefined;
}

function passed(evaluation: Evaluation, definition: FunctionDefinition, index: number): Values {
  const { program } = evaluation;
  const { name, owner, parameters, decorators } = definition;
  const { name: keyword = '', fallback } = parameters[index] ?? {};
  const mayBe = (node: Expression): boolean =>
    (owner.class !== undefined && node.type === 'attribute') ||
    evaluation.valueOf(node).some((value) => value.kind === 'function' && value.definition === definition);
  const isPlain = !name.startsWith('__') && decorators.every((decorator) => TRANSPARENT.test(lastName(decorator)));
  if (!isPlain) return UNKNOWN;
  const uses = program.referencesTo(name).filter(mayBe);
  const indirect = uses.length === 0 ? [] : factoryCalls(evaluation, definition, uses);
  const callers = [...program.callsOf(name).filter(({ callee }) => mayBe(callee)), ...(indirect ?? [])];
  if (!indirect || callers.length === 0) return UNKNOWN;
  const isBound = owner.class !== undefined && !decorators.some((decorator) => lastName(decorator) === 'staticmethod');
  return union(
    callers.map(({ args, keywords }) => {
      if (args.some(({ type }) => type === 'spread') || [...keywords.keys()].some((key) => key.startsWith('**')))
        return UNKNOWN;
      const argument = keywords.get(keyword) ?? args[isBound ? index - 1 : index] ?? fallback;
      return argument ? evaluation.valueOf(argument) : UNKNOWN;
    }),
  );
}

export function parameterValue(evaluation: Evaluation, definition: FunctionDefinition, index: number): Values {
  const { name, owner, parameters, decorators } = definition;
  if (index === 0 && owner.class && !decorators.some((decorator) => lastName(decorator) === 'staticmethod'))
    return [{ kind: 'class', definition: owner.class }];
  const { name: parameter = '', fallback } = parameters[index] ?? {};
  if (!evaluation.program.isTestSide(owner.path)) return union([UNKNOWN, fallback ? evaluation.valueOf(fallback) : []]);
  const isInjected = name.startsWith('test') || fixtureDecorator(definition) !== undefined;
  return isInjected ? injected(evaluation, definition, parameter) : passed(evaluation, definition, index);
}
