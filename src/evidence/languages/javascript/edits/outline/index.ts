// The outline of a script: an ES module or CommonJS, with or without types.
import type { File, Node } from '@babel/types';
import { once } from '../../../../../util/collections.js';
import type { NamePath, Outline } from '../../../../edits/outline.js';
import type { Dialect } from '../../files.js';
import { keyName, lineOf, parentsUnder } from '../../syntax/parse.js';
import { isErased, typeNamesOf } from '../types.js';
import { parseStrictly, Reduction } from '../version.js';
import { Digests, holds } from './drafts.js';
import { declareImports, exportsOf, hasSource, hiddenFromImport, noteLoads } from './imports.js';
import { markReader } from './marks.js';
import { declareValue, finishMembers } from './members.js';
import { declaredBy, EXPORTS } from './names.js';
import { Namespace } from './namespace.js';
import { hoistedIn } from './scopes.js';
import { Statements } from './statements.js';
import { functionValue } from './values.js';
import { Walker } from './walker.js';

const DECORATOR = /^\s*(export\s+)?@[\w$(]|[(,]\s*@[\w$]/m;
const MODULE_SYNTAX = /^(Import|Export)/;
/** A pragma or a preprocessor's line, which may act on all of the file. */
const ACTS_AFAR = /[@#](?!__(PURE|NO_SIDE_EFFECTS)__|vite-ignore|\d)\w/;

const innerOf = (node: Node): Node | null | undefined => ('declaration' in node ? node.declaration : node);

/** Names are there before any statement runs: imports and functions with their values, a `var` without one. */
function hoist(space: Namespace, body: readonly Node[]): void {
  for (const name of body.flatMap(declaredBy)) space.bind([name], null);
  for (const name of body.flatMap((node) => hoistedIn(innerOf(node)))) space.bind([name], {});
  for (const node of body) {
    const inner = innerOf(node);
    if (hasSource(node)) declareImports(space, node);
    else if (inner?.type === 'FunctionDeclaration') {
      const path = inner.id ? [inner.id.name] : [EXPORTS, 'default'];
      declareValue(space, path, inner, functionValue(inner), [], true);
    }
    for (const [exported, local] of exportsOf(node))
      space.declare([EXPORTS, exported], ['export'], lineOf(node), { use: { path: [local] }, isHoisted: true });
  }
  const handedOn = new Set(body.flatMap(exportsOf).map(([, local]) => local));
  for (const each of space.declarations) if (each.isStrict && handedOn.has(each.path[0] ?? '')) each.needsValue = true;
}

function run(statements: Statements, body: readonly Node[]): void {
  for (const node of body) {
    const inner = innerOf(node);
    if (hasSource(node) || !inner || inner.type === 'FunctionDeclaration' || inner.type === 'EmptyStatement') continue;
    if (node.type === 'TSExportAssignment') statements.add(node.expression, [EXPORTS]);
    else statements.add(inner, node.type === 'ExportDefaultDeclaration' ? [EXPORTS, 'default'] : undefined);
  }
}

/** What counts for all of the file, wherever it stands. */
function noteSettings(space: Namespace, { program }: File, text: string, digests: Digests, walker: Walker): void {
  const isModule = program.body.some(({ type }) => MODULE_SYNTAX.test(type));
  space.note(
    [String(isModule), program.interpreter?.value ?? '', ...program.directives.map(({ value }) => value.value)],
    1,
    { isSetting: true },
  );
  for (const name of isModule ? space.ofCommonJs : []) space.note([`needs ${name}`], 1, { matters: 'added' });
  // CommonJS's wrapper has declared these.
  for (const name of program.body.flatMap(declaredBy))
    if (/^(module|exports|require|jest|__(dir|file)name)$/.test(name))
      space.note([`declares ${name}`], 1, { matters: 'added' });
  for (const [feature, node] of walker.features) space.note([feature], lineOf(node), { matters: 'added' });
  for (const node of walker.hoisted) space.note([text.slice(node.start ?? 0, node.end ?? 0)], lineOf(node));
  digests.directives.forEach((comment, index) => {
    const isInFunction = walker.routines.some(({ node }) => holds(node, comment));
    if (isInFunction && !ACTS_AFAR.test(comment.value)) return;
    const next = isInFunction
      ? ''
      : text
          .slice(comment.end, (comment.end ?? 0) + 400)
          .replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, '')
          .match(/[\w$]+/g)
          ?.slice(0, 3)
          .join(' ');
    space.note([String(index), comment.value.replace(/\s+/g, ' ').trim(), next ?? ''], comment.loc?.start.line ?? 1, {
      isSetting: true,
    });
  });
}

function exportedNames(node: Node): string[] {
  if (node.type === 'ExportDefaultDeclaration') return ['default'];
  if (node.type !== 'ExportNamedDeclaration') return [];
  return [...declaredBy(node), ...typeNamesOf(node), ...node.specifiers.map(({ exported }) => keyName(exported) ?? '')];
}

export function outlineOf(text: string, dialect: Dialect): Outline | undefined {
  const file = parseStrictly(text, dialect);
  if (!file) return undefined;
  const isTyped = dialect !== 'js';
  const isDecorated =
    DECORATOR.test(text.replace(/\/\*[^]*?\*\//g, '')) &&
    [...parentsUnder(file.program).keys()].some(({ type }) => type === 'Decorator');
  const erases = isTyped && !isDecorated;
  const digests = new Digests(new Reduction(text, file, erases), isDecorated);
  const walker = new Walker(digests, isTyped);
  const space = new Namespace(digests, walker);
  const all = file.program.body;
  const body = all.filter(
    (node) => !isTyped || !(isErased(node) || (innerOf(node) as { declare?: boolean } | null)?.declare),
  );
  hoist(space, body);
  run(new Statements(space, text), body);
  finishMembers(space, walker.ofThis);
  walker.stores.finish();
  const { declarations, steps } = space;
  const { routines } = walker;
  const used = new Set(
    [...steps, ...declarations, ...routines].flatMap(({ uses }) => uses.map(({ path, source }) => source ?? path[0])),
  );
  const inTurn = steps.splice(0);
  noteSettings(space, file, text, digests, walker);
  noteLoads(space, body.filter(hasSource), (name) => !erases || used.has(name));
  const types = all.filter((node) => !body.includes(node)).map(({ start, end }) => text.slice(start ?? 0, end ?? 0));
  // Beside a decorator, a compiler may write out the types as metadata.
  if (isDecorated) space.note(types, 1, { isSetting: true });
  steps.push(...inTurn);

  const isModule = all.some(({ type }) => type.startsWith('Export')) && !/\bmodule\.exports\b|\bexport\s*=/.test(text);
  const hidden = hiddenFromImport(all);
  const written = declarations
    .flatMap(({ path }) => (path[0] === EXPORTS && path[1]) || [])
    .filter((name) => !hidden.has(name));
  const names = new Set([
    ...all.flatMap(exportedNames),
    ...written,
    ...(all.some(({ type }) => MODULE_SYNTAX.test(type)) ? [] : ['default']),
  ]);
  const reader = once(() => markReader(text, routines));
  return {
    steps,
    declarations,
    routines,
    types: isTyped ? types.join('\n') : undefined,
    entered: (mark) => reader()(mark),
    exported([root, ...rest]): NamePath[] {
      // To an ES module, all of CommonJS's exports are also the default.
      return root !== EXPORTS ? [] : isModule || rest.length === 0 ? [rest] : [rest, ['default', ...rest]];
    },
    provides: (name, asValue) => names.has(name) && (!asValue || name === 'default' || written.includes(name)),
  };
}
