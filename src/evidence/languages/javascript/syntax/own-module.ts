// The values that depend on which module asks: `__dirname`, `import.meta`, `require` and `require.resolve`.
import { folderOf } from '../../../../util/paths.js';
import { ANY, isAnchored, isExact, isRelative, joinText, MODULE, rooted } from '../../../../util/path-text.js';
import { member } from './members.js';
import { combine, record, text, textsOf, UNKNOWN, type Values } from './values.js';

export type Load = (specifier: string) => Values;

const LOADERS = /^global:require$|:(vi|jest)\.(import|require)Actual$|getBuiltinModule$/;
const RESOLVERS = /^global:(require|import\.meta)\.resolve$/;

export function importMeta(path: string): Values {
  const file = (): Values => [text(rooted(path))];
  const folder = (): Values => [text(rooted(folderOf(path)))];
  const fields = { url: file, filename: file, path: file, dirname: folder, dir: folder, env: () => UNKNOWN };
  return [record(Object.entries(fields), [{ kind: 'outside', name: 'global:import.meta' }])];
}

/** A name that the module does not declare. */
export function freeName(path: string, name: string): Values {
  if (name === '__dirname' || name === '__filename') return member(importMeta(path), name.slice(2));
  return member([{ kind: 'outside', name: 'global:' }], name);
}

export function loadEach(load: Load, specifiers: Values): Values {
  return textsOf(specifiers).flatMap((specifier) => (isExact(specifier) ? load(specifier) : UNKNOWN));
}

function resolved(path: string, specifier: string): string {
  if (isRelative(specifier)) return joinText([rooted(folderOf(path)), specifier]);
  return isAnchored(specifier) || specifier.startsWith(ANY) ? specifier : MODULE + specifier;
}

/** What a call that loads or finds a module returns. Undefined for any other call. */
export function moduleCall(path: string, load: Load, callee: Values, args: readonly Values[]): Values | undefined {
  const [only] = callee;
  if (callee.length !== 1 || only?.kind !== 'outside') return undefined;
  if (LOADERS.test(only.name)) return loadEach(load, args[0] ?? UNKNOWN);
  return RESOLVERS.test(only.name) ? combine(args.slice(0, 1), ([name = ANY]) => resolved(path, name)) : undefined;
}
