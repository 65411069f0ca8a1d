// Where a function may keep what it computes, so that a later test gets the result and does not run it.
import type { NamePath, Routine, Store } from '../../../edits/outline.js';
import { keywordOf } from '../syntax/statements.js';
import type { File } from './file.js';
import type { Mentions } from './mentions.js';
import { isStandard } from './modules.js';
import {
  assignmentOf,
  chainAt,
  digestOf,
  importsOf,
  nameOf,
  namesBoundBy,
  onlyChain,
  parametersOf,
  statementsOf,
  type Decorated,
} from './syntax.js';
import { Habits, membersTestedIn, writesOf, type Write } from './writes.js';

/** The names of decorators and functions that remember results. */
export const CACHING = /cach|memo(?!ry)|lazy|once|singleton|reify/i;
const EMPTY_CONTAINER =
  /^([[{] +\)|\[ None \)|(\w+ \. )*(dict|list|set|deque|local|\w*(dict|Dict|Cache|Namespace)\w*) \(.*\))$/;

const decides = ({ block = [] }: Decorated): boolean =>
  statementsOf(block).some(({ tokens }) => tokens.some(({ text }) => /^(if|or|except|setdefault)$/.test(text)));

/** A result may lie in a file, or in pytest's cache, where an earlier test left it. */
const looksForResult = ({ block = [] }: Decorated): boolean =>
  statementsOf(block).some(({ tokens }) =>
    /^if .*\b(exists|is_?file|is_?dir) \(|\bcache \. get\b/.test(digestOf(tokens)),
  );

function isOnlyImported(name: string, { block = [] }: Decorated): boolean {
  const binders = statementsOf(block).flatMap((each) =>
    importsOf(each).some((imported) => imported.name === name) ? true : namesBoundBy(each).includes(name) ? false : [],
  );
  return binders.length > 0 && !binders.includes(false);
}

/** A function whose stores are wanted. */
export interface Keeper {
  definition: Decorated;
  /** Those of its body. */
  mentions: Mentions;
  /** The class, where it is a method that is made at load. */
  owner?: NamePath;
  /** Its `global` and `nonlocal` names. */
  shared: ReadonlySet<string>;
}

export class Stores {
  readonly habits: Habits;
  /** Those that each instance has for itself. */
  private readonly ofInstances: Extract<Store, { member: string }>[] = [];

  constructor(private readonly file: File) {
    this.habits = new Habits(file.source.statements);
  }

  of(keeper: Keeper): Store[] {
    const { definition, mentions, owner } = keeper;
    const stores: Store[] = [];
    for (const { tokens } of definition.decorators) {
      const name = chainAt(tokens, 1).join('.');
      const isWideFixture = name.endsWith('fixture') && /scope = (?!"(function|class|module)")/.test(digestOf(tokens));
      const keepsOutside = name.endsWith('fixture') && looksForResult(definition);
      if (isWideFixture || keepsOutside || CACHING.test(name) || this.isClass(chainAt(tokens, 1)))
        stores.push(
          owner && name.endsWith('cached_property') ? this.ofInstance(nameOf(definition), owner) : this.itself(keeper),
        );
    }
    const aliases = new Map<string, string[]>();
    for (const { targets, value } of statementsOf(definition.block ?? []).flatMap((each) => assignmentOf(each) ?? [])) {
      const chain = onlyChain(value);
      if (chain) aliases.set(digestOf(targets[0] ?? []), chain);
    }
    for (const write of writesOf(definition.block ?? [])) {
      const [first = '', ...rest] = write.target;
      const isShared = keeper.shared.has(first);
      if (write.isBinding && rest.length === 0 && !isShared) continue;
      // A lazy import keeps the name of something, and no result.
      if (write.source !== undefined && isOnlyImported(write.source, definition)) continue;
      const target = isShared ? write.target : [...(aliases.get(first) ?? [first]), ...rest];
      stores.push(...this.writtenBy({ ...write, target }, keeper));
    }
    // A container that starts empty is there to be filled, if only by a helper that it is handed to.
    for (const { path, source } of mentions.uses)
      if (source === undefined && path.length === 1 && this.startsEmpty(path[0] ?? '')) stores.push({ path });
    return stores;
  }

  /** Gives the stores of instances their makers, once all functions are known. */
  finish(routines: readonly Routine[]): void {
    const constructors = new Map(
      routines.filter(({ calledAs }) => calledAs === '__init__').map((each) => [each.name, each]),
    );
    for (const store of this.ofInstances) store.maker = constructors.get(`${store.owner?.join('.')}.__init__`);
  }

  /** A decorator that is a class, such as a descriptor, has a place to keep results in. */
  private isClass(chain: readonly string[]): boolean {
    const bindings = this.file.bindings.get(chain[0] ?? '') ?? [];
    if (bindings.length === 0 || isStandard(this.file.origin(chain))) return false;
    const isDefined = chain.length === 1 && bindings.some((each) => !('loads' in each) && keywordOf(each) === 'class');
    return isDefined || /^[A-Z]|property$/.test(chain.at(-1) ?? '');
  }

  private startsEmpty(name: string): boolean {
    const values = this.file.bindings
      .get(name)
      ?.map((each) => ('loads' in each ? undefined : assignmentOf(each)?.value));
    return (
      !this.habits.stacks.has(name) &&
      (values?.some((value) => value && EMPTY_CONTAINER.test(digestOf(value))) ?? false)
    );
  }

  private itself({ definition, mentions, owner }: Keeper): Store {
    const [name, outer] = [nameOf(definition), mentions.scope?.parent?.routine];
    if (outer) return { closure: outer, maker: outer };
    return owner ? { member: name, owner } : { path: [name] };
  }

  private ofInstance(member: string, owner: NamePath | undefined): Store {
    const store = { member, owner };
    this.ofInstances.push(store);
    return store;
  }

  private writtenBy({ target: [root = '', ...members], isBinding, isLiteral }: Write, keeper: Keeper): Store[] {
    const { definition, mentions, owner } = keeper;
    const { file, habits } = this;
    const scope = mentions.scopeOf(root);
    const member = members.find((each) => each !== '__class__');
    if (!scope) {
      const isOwn = !(isStandard(file.origin([root])) && file.bindings.has(root)) && !habits.stacks.has(root);
      return isOwn ? [{ path: root ? [root, ...members.slice(0, 1)] : [] }] : [];
    }
    if (scope !== mentions.scope) return scope.routine ? [{ closure: scope.routine, maker: scope.routine }] : [];
    const parameters = parametersOf(definition);
    const parameter = parameters.find(({ name }) => name === root);
    if (parameter && EMPTY_CONTAINER.test(digestOf(parameter.fallback))) return [this.itself(keeper)];
    // What these store, Python finds without them the next time.
    if (owner && parameter && /^__(getattr|missing)__$/.test(nameOf(definition))) return [{ path: owner }];
    // A fixture may be handed what a wider one made, and any function a cache.
    const isFixture = definition.decorators.some(({ tokens }) => chainAt(tokens, 1).at(-1) === 'fixture');
    if (parameter && root !== 'self' && !isLiteral && (CACHING.test(root) || (isFixture && decides(definition))))
      return [this.itself(keeper)];
    if (member === undefined || (!parameter && !scope.names.get(root)?.length)) return [];
    const isSharedObject = !(isBinding && members.length === 1) && habits.sharedMembers.has(member);
    if (!parameter || root === 'cls' || members[0] === '__class__' || isSharedObject) return [{ member }];
    if (/^__(post_)?init__$/.test(nameOf(definition))) return [];
    if (root === 'self' || (owner && parameter === parameters[0]))
      return habits.tested.has(member) || CACHING.test(member) || member === '__dict__'
        ? [this.ofInstance(member, owner)]
        : [];
    // Of another object, only what this very function sets where it is missing.
    const isLazy = !isLiteral && membersTestedIn(definition.block ?? []).has(member);
    return isLazy ? [this.ofInstance(member, onlyChain(parameter.annotation))] : [];
  }
}
