// What calls into the standard library, and a few common helpers, return.
import { posix } from 'node:path';
import {
  ANY,
  ANY_NAME,
  CWD,
  ELSEWHERE,
  isAnchored,
  isExact,
  joinText,
  parentText,
  resolveText,
} from '../../../../util/path-text.js';
import { mayBacktrackTooFar } from './backtracking.js';
import { listedBy } from './listings.js';
import { member, mergeDeeply, spreadInto } from './members.js';
import {
  bounded,
  combine,
  concatenate,
  elementsOf,
  fieldValues,
  gather,
  joined,
  MOST_CHARACTERS,
  record,
  regExpOf,
  searchOf,
  text,
  textsOf,
  tooIntricate,
  UNKNOWN,
  type OutsideValue,
  type Value,
  type Values,
} from './values.js';

type Model = (args: Values[]) => Values;

const same: Model = ([first = UNKNOWN]) => first;
const elsewhere: Model = () => [text(ELSEWHERE)];
const looseList = (items: Values): Value => ({ kind: 'list', items: items.map((item) => [item]), loose: true });

function url([relative = ANY, base]: string[]): string {
  if (/^(?!file:)[a-z]+:/.test(relative) || /^(?!file:)[a-z]+:/.test(base ?? '')) return ELSEWHERE;
  if (base === undefined || isAnchored(relative)) return joinText([relative]);
  const folder = base.endsWith('/') ? base : `${parentText(base)}/`;
  return joinText([folder, /(^|\/)\.\.?$/.test(relative) ? `${relative}/` : relative]);
}

/** Calls that only compute a path from their arguments. */
const PATH_MODELS: Record<string, Model> = {
  'path:join': (args) => combine(args, joinText),
  'path:normalize': (args) => combine(args, joinText),
  'path:resolve': (args) => combine(args, resolveText),
  'path:dirname': (args) => combine(args, ([path = ANY]) => parentText(path)),
  'path:basename': (args) =>
    combine(args, ([path = ANY, ending]) =>
      isExact(path + ending) && path.includes('/') ? posix.basename(path, ending) : ANY,
    ),
  'path:extname': () => UNKNOWN,
  'path:relative': (args) => combine(args, ([from, to = ANY]) => (from === CWD ? to : ANY)),
  'url:fileURLToPath': same,
  'url:pathToFileURL': (args) => combine(args.slice(0, 1), resolveText),
  'url:URL': (args) => combine(args, url),
  'global:URL': (args) => combine(args, url),
  'global:String': (args) => combine(args, ([first = '']) => first),
  'global:decodeURIComponent': same,
  'fs:realpath': same,
  'fs:realpathSync': same,
  'slash:': same,
  'util:promisify': same,
  'module:createRequire': () => [{ kind: 'outside', name: 'global:require' }],
  'module:Module.createRequire': () => [{ kind: 'outside', name: 'global:require' }],
};

const MODELS: Record<string, Model> = {
  ...PATH_MODELS,
  'global:process.cwd': () => [text(CWD)],
  'os:tmpdir': elsewhere,
  'os:homedir': elsewhere,
  'fs:mkdtemp': elsewhere,
  'fs:mkdtempSync': elsewhere,
  'global:RegExp': ([sources = UNKNOWN, flags]) =>
    textsOf(sources).flatMap((source) => (isExact(source) && !flags ? regExpOf(source, '') : UNKNOWN)),
  'global:Object.freeze': same,
  'global:Promise.resolve': same,
  'global:Object.values': ([object = UNKNOWN]) => [
    looseList(object.flatMap((value) => (value.kind === 'record' ? fieldValues(value) : UNKNOWN))),
  ],
  'global:Object.assign': (args) => {
    const merged = record([]);
    for (const source of args) spreadInto(merged, source);
    return [merged];
  },
};

export function onlyComputes(name: string): boolean {
  return Object.hasOwn(PATH_MODELS, name);
}

function callOutside({ name, args: earlier = [] }: OutsideValue, args: Values[]): Values {
  const model = Object.hasOwn(MODELS, name) ? MODELS[name] : undefined;
  if (model) return model(args);
  const listed = listedBy(name, args);
  if (listed) return [looseList(listed)];
  if (/^(tmp|tmp-promise|tempy|temp|temp-dir):/.test(name)) return [text(ELSEWHERE)];
  if (/:define(Config|Project|Workspace)$/.test(name) && args.length === 1) return same(args);
  if (/:(mergeConfig|merge)$|^(deepmerge|lodash\.merge):$/.test(name) && args.length > 1)
    return args.slice(0, 2).reduce(mergeDeeply);
  if (/^(global|fs|path|os|child_process):/.test(name)) return UNKNOWN;
  return [{ kind: 'outside', name, args: [...earlier, ...joined(args)] }];
}

export function callFunctions(callee: Values, args: Values[]): Values {
  return bounded(
    gather(callee, (value) =>
      value.kind === 'function' ? value.call(args) : value.kind === 'outside' ? callOutside(value, args) : UNKNOWN,
    ),
  );
}

function replaceIn(subject: string, search: string | RegExp, replacement: string, all: boolean): string {
  // Each character may be replaced, and each `$` of the replacement may stand for the whole subject.
  const most = subject.length * (replacement.length + subject.length * (replacement.split('$').length - 1));
  if (most > 16 * MOST_CHARACTERS) tooIntricate();
  return all && typeof search === 'string'
    ? subject.replaceAll(search, replacement)
    : subject.replace(search, replacement);
}

function replaced(subject: string, all: boolean, [patterns = UNKNOWN, replacements = UNKNOWN]: Values[]): Values {
  // A path here has no backslash to turn into a slash.
  const isBackslash = (value: Value): boolean => ['\\', '/\\\\/g'].includes(String(searchOf(value)));
  if (subject.includes(ANY_NAME) && patterns.every(isBackslash)) return [text(subject)];
  // What is replaced in a name that a listing found may lie on both sides of a wildcard.
  if (subject.includes(ANY_NAME))
    return subject.includes('/')
      ? replaced(`${subject.replace(/[^/]*[\uE000\uE005].*/s, '')}${ANY}`, all, [patterns, replacements])
      : UNKNOWN;
  return patterns.map(searchOf).flatMap((search) => {
    if (search === undefined) return UNKNOWN;
    if (typeof search !== 'string' && mayBacktrackTooFar(search, subject)) return [text(subject), ...UNKNOWN];
    return textsOf(replacements).map((each) => text(replaceIn(subject, search, each, all)));
  });
}

/** Text methods whose result is modelled, so that the path is not lost in them. */
export const TEXT_METHODS = ['toString', 'trim', 'concat', 'replace', 'replaceAll'];

export function callMethod(receiver: Value, method: string | undefined, args: Values[]): Values {
  if (receiver.kind === 'text') {
    if (method === 'toString' || method === 'trim') return [receiver];
    if (method === 'concat') return concatenate([[receiver], ...args]);
    return method === 'replace' || method === 'replaceAll'
      ? replaced(receiver.text, method === 'replaceAll', args)
      : UNKNOWN;
  }
  if (receiver.kind === 'outside' && method === 'bind') return [receiver];
  if (receiver.kind !== 'list') return callFunctions(member([receiver], method), args);
  const flatten = (values: Values): Values =>
    values.flatMap((value) => (value.kind === 'list' ? elementsOf([value]) : [value]));
  const mapped = (): Values =>
    gather(elementsOf([receiver]), (item) => callFunctions(args[0] ?? UNKNOWN, [[item], UNKNOWN]));
  switch (method) {
    case 'concat':
      return [looseList(flatten([receiver, ...args.flat()]))];
    case 'map':
      return [looseList(mapped())];
    case 'flatMap':
      return [looseList(flatten(mapped()))];
    case 'flat':
      return [looseList(flatten(elementsOf([receiver])))];
    case 'sort':
    case 'toSorted':
    case 'reverse':
      return [{ ...receiver, loose: true }];
    case 'filter':
    case 'slice':
      // Any of the items may be left, or none.
      return [{ ...receiver, loose: true }, looseList([])];
    default:
      return UNKNOWN;
  }
}
