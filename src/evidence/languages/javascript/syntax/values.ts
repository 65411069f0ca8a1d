// What an expression may be, without running it. An expression has a list of alternatives.
import { isRecord, unique } from '../../../../util/collections.js';
import { ANY, isExact } from '../../../../util/path-text.js';

export type Values = readonly Value[];

export interface RecordValue {
  kind: 'record';
  fields: Map<string, () => Values>;
  /** Objects that were spread into it and whose keys are not known. */
  spreads: Values;
  /** Values stored under keys that are not known. */
  strays: () => Values;
}

/** Something from outside of the repository: `fs:readFileSync`, `global:process.cwd`. */
export interface OutsideValue {
  kind: 'outside';
  name: string;
  /** Present when it is the result of a call. */
  args?: Values;
}

export type Value =
  | { kind: 'text'; text: string }
  | { kind: 'constant'; value: boolean | number | null | undefined }
  | { kind: 'regexp'; pattern: RegExp }
  /** `loose` when the items' positions are not known. */
  | { kind: 'list'; items: Values[]; loose?: boolean }
  | RecordValue
  | { kind: 'function'; call: (args: Values[]) => Values }
  | { kind: 'module'; exported: (name: string) => Values }
  | OutsideValue
  | { kind: 'unknown' };

export const UNKNOWN: Values = [{ kind: 'unknown' }];
export const ABSENT: Values = [{ kind: 'constant', value: undefined }];

/** So few are quicker to compare with each other than to put in a set. */
const FEW = 8;
const MOST_ALTERNATIVES = 200;
/** For all alternatives of one text together. */
export const MOST_CHARACTERS = 2 ** 22;

/** Gives up on the whole file, which is then not known. */
export function tooIntricate(): never {
  throw new RangeError('it is too intricate to follow');
}

/** Roughly the bytes that the values hold themselves. */
export function sizeOf(values: Values): number {
  let size = 0;
  for (const value of values) {
    if (value.kind === 'text') size += value.text.length;
    else if (value.kind === 'list') size += 8 * value.items.length;
    else if (value.kind === 'outside') size += 8 * (value.args?.length ?? 0);
  }
  return size;
}

export function text(value: string): Value {
  return { kind: 'text', text: value };
}

export function record(
  fields: Iterable<[string, () => Values]>,
  spreads: Values = [],
  strays = (): Values => [],
): RecordValue {
  return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}

/** `flatMap`, which V8 does not optimize. Most lists here have one item. */
export function gather<T>(items: readonly T[], valuesOf: (item: T) => Values): Values {
  if (items.length === 1) return valuesOf(items[0] as T);
  const all: Value[] = [];
  for (const item of items) for (const value of valuesOf(item)) all.push(value);
  return all;
}

export function joined(lists: readonly Values[]): Values {
  return gather(lists, (values) => values);
}

export function isAbsent(value: Value): boolean {
  return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}

export function present(values: Values): Values {
  return values.filter((value) => !isAbsent(value));
}

export function distinct(values: Values): Values {
  if (values.length > FEW) return unique(values);
  return values.length > 1 ? values.filter((value, index) => values.indexOf(value) === index) : values;
}

export function bounded(values: Values): Values {
  return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}

/** Works a value out once. One that turns out to depend on itself is unknown there. */
export function guarded(work: () => Values): () => Values {
  let values: Values | undefined;
  return () => {
    if (values) return values;
    values = UNKNOWN;
    return (values = bounded(distinct(work())));
  };
}

export function fromData(data: unknown): Values {
  if (typeof data === 'string') return [text(data)];
  if (Array.isArray(data)) return [{ kind: 'list', items: data.map(fromData) }];
  if (isRecord(data)) return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
  return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}

/** The strings that the values may turn into. */
export function textsOf(values: Values): string[] {
  const texts = present(values).map((value) =>
    value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : ANY,
  );
  return texts.length > 1 ? unique(texts) : texts.length > 0 ? texts : [ANY];
}

/** Applies `build` to every choice of one text for each part. */
export function combine(parts: readonly Values[], build: (texts: string[]) => string): Values {
  let choices: string[][] = [[]];
  let longest = 0;
  for (const part of parts) {
    const texts = textsOf(part);
    const options = choices.length * texts.length > MOST_ALTERNATIVES ? [ANY] : texts;
    const [only] = options;
    if (only !== undefined && options.length === 1) for (const chosen of choices) chosen.push(only);
    else choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
    longest += Math.max(...options.map(({ length }) => length));
    if (longest * choices.length > MOST_CHARACTERS) tooIntricate();
  }
  return unique(choices.map((chosen) => build(chosen).replace(/\uE000+/g, ANY))).map(text);
}

export function concatenate(parts: readonly Values[]): Values {
  return combine(parts, (texts) => texts.join(''));
}

export function elementsOf(values: Values): Values {
  return bounded(gather(present(values), (value) => (value.kind === 'list' ? joined(value.items) : UNKNOWN)));
}

/** Every value of an object, whatever its key. */
export function fieldValues({ fields, spreads, strays }: RecordValue): Values {
  return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}

/** A value that text can be searched for, if it is one. */
export function searchOf(value: Value): string | RegExp | undefined {
  if (value.kind === 'regexp') return value.pattern;
  return value.kind === 'text' && isExact(value.text) ? value.text : undefined;
}

export function regExpOf(source: string, flags: string): Values {
  try {
    return [{ kind: 'regexp', pattern: new RegExp(source, flags) }];
  } catch {
    return UNKNOWN;
  }
}
