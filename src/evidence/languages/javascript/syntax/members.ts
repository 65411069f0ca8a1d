import { unique } from '../../../../util/collections.js';
import { ELSEWHERE } from '../../../../util/path-text.js';
import {
  ABSENT,
  bounded,
  distinct,
  elementsOf,
  fieldValues,
  gather,
  guarded,
  present,
  record,
  text,
  UNKNOWN,
  type OutsideValue,
  type RecordValue,
  type Value,
  type Values,
} from './values.js';

/** Modules with one API under several names. */
const SAME_MODULE: Record<string, string> = {
  'fs/promises': 'fs',
  'fs-extra': 'fs',
  'fs-extra/esm': 'fs',
  'graceful-fs': 'fs',
  'mz/fs': 'fs',
  'path/posix': 'path',
  pathe: 'path',
  upath: 'path',
};
/** Members that only lead to the same API. */
const TRANSPARENT = ['default', 'promises', 'posix', 'native', 'globalThis', 'global', 'window', 'self'];

export function outsideModule(specifier: string): Values {
  const name = specifier.replace(/^node:/, '');
  const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
  return [{ kind: 'outside', name: name === 'process' ? 'global:process' : `${same}:` }];
}

function outsideMember({ name, args }: OutsideValue, key: string): Values {
  if (args) {
    // A wrapper from an outside package, such as `withPlugin(config)`, is taken to keep what it was given.
    const given = args.filter(({ kind }) => kind === 'record' || kind === 'unknown');
    return [...present(member(given, key)), { kind: 'outside', name: `${name}().${key}` }];
  }
  if (TRANSPARENT.includes(key)) return [{ kind: 'outside', name }];
  const full = `${name}${name.endsWith(':') ? '' : '.'}${key}`;
  if (full === 'global:process.execPath') return [text('node')];
  if (full === 'global:process.argv' || full === 'global:undefined') return key === 'argv' ? UNKNOWN : ABSENT;
  if (full === 'path:sep') return [text('/')];
  if (name === 'global:process.env')
    return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [text(ELSEWHERE)] : UNKNOWN;
  return [{ kind: 'outside', name: full }];
}

function memberOf(value: Value, key: string | undefined): Values {
  switch (value.kind) {
    case 'record':
      if (key === undefined) return fieldValues(value);
      return [
        ...(value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : ABSENT)),
        ...value.strays(),
      ];
    case 'list':
      if (key !== undefined && !/^\d+$/.test(key)) return UNKNOWN;
      return key === undefined || value.loose ? elementsOf([value]) : (value.items[Number(key)] ?? ABSENT);
    case 'text':
      return key === 'href' || key === 'pathname' ? [value] : UNKNOWN;
    case 'module':
      return key === undefined ? UNKNOWN : value.exported(key);
    case 'outside':
      return key === undefined ? UNKNOWN : outsideMember(value, key);
    case 'constant':
      return ABSENT;
    default:
      return UNKNOWN;
  }
}

/** `values[key]`; an undefined key may be any. */
export function member(values: Values, key: string | undefined): Values {
  return bounded(distinct(gather(values, (value) => memberOf(value, key))));
}

/** As `{ ...a, ...b }`. A field that only some alternatives of `b` have may keep its earlier value. */
export function spreadInto(target: RecordValue, source: Values): void {
  const records = source.filter((value) => value.kind === 'record');
  const opaque = source.filter(({ kind }) => kind === 'unknown' || kind === 'outside' || kind === 'module');
  const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
  const keys = unique([
    ...records.flatMap(({ fields }) => [...fields.keys()]),
    ...(spreads.length > 0 ? target.fields.keys() : []),
  ]);
  for (const key of keys) {
    const earlier = target.fields.get(key) ?? ((): Values => ABSENT);
    const always = source.every((value) => value.kind === 'record' && value.fields.has(key));
    target.fields.set(
      key,
      guarded(() => (always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))])),
    );
  }
  const earlierStrays = target.strays;
  target.spreads = unique([...target.spreads, ...spreads]);
  target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}

/** As Vite's `mergeConfig`: objects merge, lists join, and otherwise the later value wins. */
export function mergeDeeply(earlier: Values, later: Values): Values {
  return bounded(
    earlier.flatMap((a) =>
      later.flatMap((b): Values => {
        if (present([a]).length === 0) return [b];
        if (present([b]).length === 0) return [a];
        if (a.kind === 'list' && b.kind === 'list')
          return [{ kind: 'list', items: [...a.items, ...b.items], loose: true }];
        if (a.kind !== 'record' || b.kind !== 'record') return a.kind === 'constant' ? [b] : [a, b];
        const keys = unique([...a.fields.keys(), ...b.fields.keys()]);
        const field = (key: string): (() => Values) => guarded(() => mergeDeeply(member([a], key), member([b], key)));
        return [
          record(
            keys.map((key) => [key, field(key)]),
            [...a.spreads, ...b.spreads],
            () => [...a.strays(), ...b.strays()],
          ),
        ];
      }),
    ),
  );
}

/** The values after `target.a.b = added`, or after `target.a.b.push(added)`, which may or may not have run. */
export function withWrite(
  values: Values,
  path: readonly (string | undefined)[],
  added: () => Values,
  pushed: boolean,
): Values {
  const [key, ...rest] = path;
  if (path.length === 0 && !pushed) return [...values, ...added()];
  return values.map((value): Value => {
    if (value.kind === 'list')
      return { kind: 'list', items: [...value.items, path.length > 1 ? UNKNOWN : added()], loose: true };
    if (value.kind !== 'record' || path.length === 0) return value;
    if (key === undefined)
      return record(value.fields, value.spreads, () => [...value.strays(), ...(rest.length > 0 ? UNKNOWN : added())]);
    const field = guarded(() => withWrite(member([value], key), rest, added, pushed));
    return record([...value.fields, [key, field]], value.spreads, value.strays);
  });
}

/** One name from a loaded module. The default import of CommonJS or JSON is the whole of it. */
export function imported(module: Values, name: string | undefined): Values {
  return gather(module, (value) => {
    const isWhole =
      name === 'default' && value.kind !== 'module' && !(value.kind === 'record' && value.fields.has(name));
    return isWhole ? [value] : member([value], name);
  });
}
