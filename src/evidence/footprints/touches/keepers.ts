// Where tests share modules, one of them may see the result of a function that only an earlier one entered. A store is
// taken to hold such a result if the code that fills it may call the function.
import { ensure } from '../../../util/collections.js';
import { ANY_MODULE, type Code, type Routine, type Store } from '../../edits/outline.js';
import { Callers, isInside, naming, type Caller, type Tools } from './callers.js';
import { isRoutine, type Place, type Test } from './scene.js';
import type { Reach } from './spread.js';

class Search {
  private readonly found: Reach[] = [];
  private readonly callers: Callers;
  private readonly matters: (file: string) => boolean;
  /** A file that tests on only one side loaded holds nothing that they share. */
  private readonly isShared: (file: string) => boolean;
  /** By maker, who shares a call of it. */
  private readonly sharers: Map<Routine, ReadonlySet<Test>>;
  /** By code, the keepers that it names. */
  private readonly keepers: Map<Code, Promise<Place[]>>;
  private readonly kept = new Set<Code>();
  private readonly sides = new Map<string, { isWitnessed: boolean; matters: boolean }>();

  constructor(
    private readonly tools: Tools,
    /** Those that entered the function. */
    private readonly witnesses: ReadonlySet<Test>,
    private readonly others: ReadonlySet<Test>,
    /** The search that asks who shares a call of a maker. The same files count for both. */
    outer?: Search,
  ) {
    this.sharers = outer?.sharers ?? new Map<Routine, ReadonlySet<Test>>();
    this.matters = outer?.matters ?? ((file) => this.sidesOf(file).matters);
    this.isShared = outer?.isShared ?? ((file) => this.matters(file) && this.sidesOf(file).isWitnessed);
    this.keepers = outer?.keepers ?? new Map<Code, Promise<Place[]>>();
    this.callers = new Callers(tools, witnesses, this.isShared);
  }

  private sidesOf(file: string): { isWitnessed: boolean; matters: boolean } {
    const isLoadedBy = (side: ReadonlySet<Test>): boolean =>
      this.tools.scene.loadersOf(file).some((test) => side.has(test));
    return ensure(this.sides, file, () => ({
      isWitnessed: isLoadedBy(this.witnesses),
      matters: isLoadedBy(this.others),
    }));
  }

  private async readersOf(store: Store, file: string): Promise<Reach[]> {
    const { scene, spread } = this.tools;
    if ('path' in store) return spread.from({ file, path: store.path, risk: 'none' }, this.matters);
    // A step that names a member read it before any test could set it.
    if ('member' in store)
      return (await naming(store.member, this.matters, this.tools)).filter(({ code }) => !code || isRoutine(code));
    const inner = (await scene.outline(file))?.routines.filter((code) => isInside(code, store.closure)) ?? [];
    return inner.map((code) => ({ file, code, tests: scene.whoRan({ file, code }) }));
  }

  private async readersOfAll({ file, code }: Place, stores = code.keeps ?? []): Promise<Reach[]> {
    const reaches: Reach[] = [];
    for (const store of stores) reaches.push(...(await this.readersOf(store, file)));
    return reaches.filter((reach) => reach.code !== code && !(isRoutine(code) && reach.code === code.parent));
  }

  private async keep(place: Place): Promise<void> {
    const { file, code } = place;
    if (!code.keeps?.length || this.kept.has(code)) return;
    this.kept.add(code);
    const itself = isRoutine(code) ? [{ file, code, tests: this.tools.scene.whoRan(place) }] : [];
    for (const store of code.keeps) {
      const maker = 'path' in store ? undefined : store.maker;
      const sharers = maker && (await this.whoSharesCall({ file, code: maker }));
      for (const reach of sharers && sharers.size === 0
        ? []
        : [...itself, ...(await this.readersOfAll(place, [store])).filter((each) => !maker || each.code !== maker)])
        this.found.push(sharers ? { ...reach, tests: reach.tests.filter((test) => sharers.has(test)) } : reach);
    }
  }

  /** The tests that may get what one call of the function made: at the load of a file, or behind a store. */
  private async whoSharesCall(maker: Place<Routine>): Promise<ReadonlySet<Test>> {
    const { tools, sharers } = this;
    const known = sharers.get(maker.code);
    if (known) return known;
    const [makers, found] = [new Set(tools.scene.whoRan(maker)), new Set<Test>()];
    sharers.set(maker.code, found);
    for (const file of await tools.scene.files()) {
      const loaders = tools.scene.loadersOf(file);
      if (loaders.length < 2 || loaders.every((test) => found.has(test)) || !loaders.every((test) => makers.has(test)))
        continue;
      const steps = (await tools.scene.outline(file))?.steps;
      if (steps?.some(({ matters, uses }) => !matters && uses.length > 0) ?? true)
        for (const test of loaders) found.add(test);
    }
    if ([...this.others].every((test) => found.has(test))) return found;
    for (const { tests } of await new Search(tools, makers, this.others, this).run([maker]))
      for (const test of tests) found.add(test);
    return found;
  }

  /** The file, and the shared ones that it imports, through barrels. */
  private filesNear(file: string): Set<string> {
    const { scene, importers } = this.tools;
    const near = new Set([file]);
    for (const each of near)
      if (each === file || importers.isBarrel(each))
        for (const { to } of scene.request.graph.nodes.get(each)?.uses ?? []) if (this.isShared(to)) near.add(to);
    return near;
  }

  /** The keepers that some code names, to which it may hand a result or a callback. */
  private async keepersNamedBy({ file, code }: Place): Promise<Place[]> {
    const { scene, importers } = this.tools;
    const names = [...new Set([...code.members, ...code.uses.flatMap(({ path }) => path)])];
    const keepers: Place[] = [];
    for (const each of this.filesNear(file)) {
      if (!(await scene.rulesOf(each)) || !names.some((name) => importers.holds(each, name))) continue;
      const outline = await scene.outline(each);
      if (!outline) this.found.push({ file: each, tests: scene.loadersOf(each) });
      // The closures of a function that a step calls last as long as the module.
      const isNamed = (routine: Code): boolean =>
        isRoutine(routine) &&
        ((routine.calledAs !== undefined && names.includes(routine.calledAs) && !routine.takesNothing) ||
          (!isRoutine(code) && isNamed(routine.parent)));
      for (const routine of outline?.routines ?? [])
        if (routine.keeps?.length && isNamed(routine)) keepers.push({ file: each, code: routine });
    }
    return keepers;
  }

  /** A step that is handed the function may put it into what it names, or into what a keeper that it names fills. */
  private async handOn({ file, code }: Caller, keepers: readonly Place[]): Promise<void> {
    for (const keeper of keepers) {
      if (isRoutine(keeper.code) && isRoutine(keeper.code.parent)) await this.keep(keeper);
      else this.callers.addAll(await this.readersOfAll(keeper), { isHanded: false });
    }
    for (const { path, source, isCall } of code.uses) {
      const holder = isCall ? path.slice(0, -1) : path;
      if (source !== undefined || holder.length === 0) continue;
      const reaches = await this.tools.spread.from({ file, path: holder, risk: 'none' }, this.isShared);
      for (const { file: where, code: user, use } of reaches)
        if (user && isRoutine(user) && use?.source !== ANY_MODULE)
          this.callers.add({ file: where, code: user, isHanded: false });
    }
  }

  /** A test's own file is no shared caller, but may hand a function to a cache, where another test finds the result. */
  async keepCallbacks(): Promise<void> {
    const { scene } = this.tools;
    for (const file of (await scene.files()).filter(this.isShared)) {
      if (!(await scene.rulesOf(file))?.outlines?.mayKeepCalls?.(scene.textOf(file))) continue;
      for (const code of (await scene.outline(file))?.routines ?? [])
        if (code.callsParameter && this.callers.isWitnessed({ file, code })) await this.keep({ file, code });
    }
  }

  async run(starts: readonly Place[]): Promise<Reach[]> {
    for (const place of starts) this.callers.add({ ...place, isHanded: false });
    for (const caller of this.callers.all) {
      const { file, code, isHanded, isHolder } = caller;
      if (!this.tools.scene.mayFollow()) return [{ file, tests: [...this.others] }];
      const outline = await this.tools.scene.outline(file);
      // What a step computed, every loader computed.
      if (!outline || (!isRoutine(code) && (!isHanded || isHolder))) continue;
      await this.keep(caller);
      if (isHolder) continue;
      const named = await ensure(this.keepers, code, () => this.keepersNamedBy(caller));
      const keepers = named.filter((keeper) => this.callers.isWitnessed(keeper));
      if (!isRoutine(code)) await this.handOn(caller, keepers);
      else {
        for (const keeper of keepers) await this.keep(keeper);
        await this.callers.climbFrom(caller, code, outline);
      }
    }
    return [...this.found, ...this.callers.unknown];
  }
}

/** Those of `others` that may see a kept result of the functions. */
export async function whoSeesResults(
  starts: readonly Place[],
  others: readonly Test[],
  tools: Tools,
): Promise<Reach[]> {
  const witnesses = new Set(starts.flatMap((place) => tools.scene.whoRan(place)));
  if (others.length === 0 || witnesses.size === 0) return [];
  const open = new Set(others);
  const search = new Search(tools, witnesses, open);
  await search.keepCallbacks();
  const found = await search.run(starts);
  return found.map((reach) => ({ ...reach, tests: reach.tests.filter((test) => open.has(test)) }));
}
