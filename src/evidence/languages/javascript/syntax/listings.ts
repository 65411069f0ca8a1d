// What the functions that match globs and list folders find.
import type { Node, StringLiteral } from '@babel/types';
import { globTexts } from '../../../../util/path-patterns.js';
import { ANY, ANY_NAME, CWD, joinText, resolveText } from '../../../../util/path-text.js';
import type { Evaluate } from './literals.js';
import { member } from './members.js';
import { isCall, isMember, keyName } from './parse.js';
import { elementsOf, present, record, text, textsOf, UNKNOWN, type Values } from './values.js';

export const GLOB_FUNCTIONS =
  /^fs:glob(Sync)?$|^(glob|fast-glob|globby|tinyglobby):(?!.*(\(|escape|hasMagic|isDynamic|convertPath))/;

export function optionOf(args: readonly Values[], key: string): Values {
  const options = present(args[1] ?? []).filter(({ kind }) => kind !== 'function' && kind !== 'text');
  return present(member(options, key));
}

/** One glob or a list of them, without those that only leave files out. */
export function globsOf(values: Values = UNKNOWN): string[] {
  const globs = values.flatMap((value) => (value.kind === 'list' ? elementsOf([value]) : [value]));
  const wanted = globs.filter(
    (value) => value.kind !== 'constant' && !(value.kind === 'text' && /^!(?!\()/.test(value.text)),
  );
  return wanted.length > 0 ? textsOf(wanted) : [];
}

/** As they are written, relative to the `cwd` option. A match may be a folder, which some libraries expand. */
function matchesOf(args: readonly Values[]): string[] {
  const anyDepth = ['matchBase', 'baseNameMatch'].some((key) => optionOf(args, key).length > 0);
  return globsOf(args[0])
    .flatMap((glob) => globTexts(anyDepth && !glob.includes('/') ? `**/${glob}` : glob))
    .flatMap((match) => (/\.[\w\uE005]*\w$|\uE000$/.test(match) ? [match] : [match, joinText([match, ANY])]));
}

export function matchedPaths(args: readonly Values[]): string[] {
  const folders = optionOf(args, 'cwd');
  return (folders.length > 0 ? textsOf(folders) : [CWD]).flatMap((folder) =>
    matchesOf(args).map((match) => resolveText([folder, match.startsWith(ANY) ? `./${match}` : match])),
  );
}

const isTrue = (values: Values): boolean =>
  values.length > 0 && values.every((value) => value.kind === 'constant' && value.value === true);

/** The items of the list that a call returns, if it is one of these functions. */
export function listedBy(name: string, args: readonly Values[]): Values | undefined {
  const isSet = (key: string): boolean => optionOf(args, key).length > 0;
  if (/^fs:readdir(Sync)?$/.test(name)) {
    const names = [text(ANY_NAME)];
    if (isSet('recursive')) return UNKNOWN;
    return isSet('withFileTypes')
      ? [record([['name', () => names]], UNKNOWN), ...(isTrue(optionOf(args, 'withFileTypes')) ? [] : names)]
      : names;
  }
  if (!GLOB_FUNCTIONS.test(name) || !/(:|[sS]ync|[gG]lob(by)?|\.async)$/.test(name)) return undefined;
  const absolute = [...optionOf(args, 'absolute'), ...optionOf(args, 'realpath')];
  return [...(isTrue(absolute) ? [] : matchesOf(args)), ...(absolute.length > 0 ? matchedPaths(args) : [])].map(text);
}

const fieldsOf = (node: Node | null): { key?: string; value: Node }[] =>
  (node?.type === 'ObjectExpression' ? node.properties : []).flatMap((property) =>
    property.type === 'ObjectProperty' ? { key: keyName(property.key), value: property.value } : [],
  );

/** For `f(globs, { cwd })`, `[globs, { cwd }]` and `{ pattern: globs, cwd }`. */
export function globsWithFolder(node: Node): { globs: StringLiteral[]; folder: Node } | undefined {
  const items = isCall(node) ? node.arguments : node.type === 'ArrayExpression' ? node.elements : undefined;
  const fields = fieldsOf(items ? (items[1] ?? null) : node);
  const folder = fields.find(({ key }) => key === 'cwd')?.value;
  if (!folder) return undefined;
  const given = items ? items[0] : fields.find(({ key }) => /^(glob|pattern)s?$/.test(key ?? ''))?.value;
  const listed = given?.type === 'ArrayExpression' ? given.elements : [given];
  const globs = listed.filter(
    (item): item is StringLiteral => item?.type === 'StringLiteral' && /^\S*\*\S*$/.test(item.value),
  );
  return globs.length > 0 && globs.length === listed.length ? { globs, folder } : undefined;
}

const MATCH_FIELDS = ['path', 'file', 'filePath', 'filepath'];

/** What a library passes to a callback that stands beside a glob in its options: each match, under a name for a path. */
export function passedBesideGlob(options: Node | undefined, evaluate: Evaluate): Values | undefined {
  const given = fieldsOf(options ?? null).find(({ key }) => key === 'glob');
  if (!given) return undefined;
  const matches = (): Values =>
    evaluate(given.value).flatMap((value) => {
      const hasOptions = value.kind === 'list' && value.items[1]?.every(({ kind }) => kind === 'record');
      return matchedPaths(hasOptions ? value.items : [[value]]).map(text);
    });
  return [
    record(
      MATCH_FIELDS.map((field) => [field, matches]),
      UNKNOWN,
    ),
  ];
}

/** Whether a module reads a key of any object, by a member or by destructuring. */
export function takesKey(parents: ReadonlyMap<Node, Node | undefined>, key: string): boolean {
  for (const [node, parent] of parents) {
    if (isMember(node) && keyName(node.property, node.computed) === key) return true;
    if (node.type === 'ObjectProperty' && parent?.type === 'ObjectPattern' && keyName(node.key) === key) return true;
  }
  return false;
}
