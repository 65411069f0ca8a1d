// All that the analysis of one module may know of the others. The cache records each query, to reuse the result.
import { ensure } from '../../../../util/collections.js';
import type { Match } from '../project/modules.js';
import type { Call, ClassDefinition, Expression, FunctionDefinition, Scope } from '../syntax/tree.js';
import type { Program } from './program.js';

export type Found = Omit<Match, 'links'>;

type Queries = {
  /** As lists, which the cache compares by their items. */
  matches: (from: string, name: string) => [Found['stem'], Found['files'], Found['rest']][];
  isOwn: (from: string, name: string) => boolean;
  dataPackages: (name: string) => string[];
  nameOf: (path: string) => string;
  aliasesOf: (path: string) => string[];
  scopeAt: (path: string) => Scope | undefined;
  isTestSide: (path: string) => boolean;
  descendantsOf: (name: string) => ClassDefinition[];
  fixturesFor: (path: string, name: string) => FunctionDefinition[];
  /** In test-side code, by the last name of what they call. */
  callsOf: (name: string) => Call[];
  /** Where test-side code uses a name other than by calling it. */
  referencesTo: (name: string) => Expression[];
};

export interface View extends Queries {
  find: (from: string, name: string) => Found[];
  subclassesOf: (definition: ClassDefinition) => ClassDefinition[];
}

export function queriesOf(program: Program): Queries {
  const { modules, sources } = program;
  return {
    matches: (from, name) => modules.find(from, name).map(({ stem, files, rest }) => [stem, files, rest]),
    isOwn: (from, name) => modules.isOwn(name, modules.find(from, name)),
    dataPackages: (name) => modules.dataPackages(name),
    nameOf: (path) => modules.nameOf(path),
    aliasesOf: (path) => modules.aliasesOf(path),
    scopeAt: (path) => sources.get(modules.fileBehind(path))?.scope,
    isTestSide: (path) => program.isTestSide(path),
    descendantsOf: (name) => program.descendantsOf(name),
    fixturesFor: (path, name) => program.fixturesFor(path, name),
    callsOf: (name) => program.tests().calls(name),
    referencesTo: (name) => program.tests().references(name),
  };
}

export function viewOf(queries: Queries): View {
  const found = new Map<string, Map<string, Found[]>>();
  return {
    ...queries,
    find: (from, name) =>
      ensure(
        ensure(found, from, () => new Map<string, Found[]>()),
        name,
        () => queries.matches(from, name).map(([stem, files, rest]) => ({ stem, files, rest })),
      ),
    subclassesOf: (definition) => queries.descendantsOf(definition.name).filter((heir) => heir !== definition),
  };
}
