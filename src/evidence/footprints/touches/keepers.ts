// Where tests share modules, one of them may see the result of a function that only an earlier one entered. A store is
// taken to hold such a result if the code that fills it may call the function, and some test entered both.
import { ANY_MODULE, type Code, type Outline, type Routine, type Store } from '../../edits/outline.js';
import type { Importers } from './importers.js';
import { isRoutine, type Place, type Scene, type Test } from './scene.js';
import { overlaps, pathOf, type Reach, type Spread } from './spread.js';

export interface Tools {
  scene: Scene;
  importers: Importers;
  spread: Spread;
}

function isInside(code: Code, outer: Code): boolean {
  return isRoutine(code) && (code.parent === outer || isInside(code.parent, outer));
}

class Search {
  readonly found: Reach[] = [];
  /** The code that may call the function. */
  private readonly callers = new Map<Code, string>();
  private readonly asked = new Set<unknown>();

  constructor(
    private readonly tools: Tools,
    /** Those that entered the function. */
    private readonly witnesses: ReadonlySet<Test>,
    private readonly others: ReadonlySet<Test>,
  ) {}

  /** A file that tests on only one side loaded holds nothing that they share. */
  private readonly isShared = (file: string): boolean => {
    const loaders = this.tools.scene.loadersOf(file);
    return loaders.some((test) => this.witnesses.has(test)) && this.matters(file);
  };

  private readonly matters = (file: string): boolean =>
    this.tools.scene.loadersOf(file).some((test) => this.others.has(test));

  private isWitnessed(place: Place): boolean {
    return this.tools.scene.whoRan(place).some((test) => this.witnesses.has(test));
  }

  private isNew(question: unknown): boolean {
    return !this.asked.has(question) && Boolean(this.asked.add(question));
  }

  private addCallers(reaches: readonly Reach[]): void {
    for (const reach of reaches) {
      const { file, code } = reach;
      if (!code) this.found.push(reach);
      else if (this.isWitnessed({ file, code })) this.callers.set(code, file);
    }
  }

  private async naming(member: string, matters: (file: string) => boolean): Promise<Reach[]> {
    const { scene, importers } = this.tools;
    const reaches: Reach[] = [];
    for (const file of importers.holding(member).filter(matters)) {
      if (!(await scene.rulesOf(file))) continue;
      const outline = await scene.outline(file);
      if (!outline) reaches.push({ file, tests: scene.loadersOf(file) });
      for (const code of outline ? [...outline.steps, ...outline.routines] : [])
        if (code.members.has(member)) reaches.push({ file, code, tests: scene.whoRan({ file, code }) });
    }
    return reaches;
  }

  private async readersOf(store: Store, file: string, outline: Outline): Promise<Reach[]> {
    const { scene, spread } = this.tools;
    if ('path' in store) return spread.from({ file, path: store.path, risk: 'none' }, this.matters);
    if ('member' in store) return this.naming(store.member, this.matters);
    const inner = outline.routines.filter((code) => isInside(code, store.closure));
    return inner.map((code) => ({ file, code, tests: scene.whoRan({ file, code }) }));
  }

  /** What ran at load, every loader ran: it kept nothing that they did not compute. */
  private async readersOfAll({ file, code }: Place): Promise<Reach[]> {
    const outline = await this.tools.scene.outline(file);
    const reaches: Reach[] = [];
    for (const store of code.keeps ?? []) if (outline) reaches.push(...(await this.readersOf(store, file, outline)));
    return reaches.filter((reach) => !reach.code || isRoutine(reach.code));
  }

  private async keep(place: Place): Promise<void> {
    if (!place.code.keeps?.length || !this.isNew(place.code)) return;
    if (isRoutine(place.code)) this.found.push({ ...place, tests: this.tools.scene.whoRan(place) });
    this.found.push(...(await this.readersOfAll(place)));
  }

  /** The keepers that some code names, to which it may hand a result or a callback. */
  private async keepersNamedBy({ file, code }: Place): Promise<Place[]> {
    const { scene, importers } = this.tools;
    const names = new Set([...code.members, ...code.uses.flatMap(({ path }) => path)]);
    const near = new Set([file]);
    for (const each of near)
      for (const { to } of scene.request.graph.nodes.get(each)?.uses ?? [])
        if (near.has(to) || (each !== file && !importers.isBarrel(each))) continue;
        else if (this.isShared(to)) near.add(to);
    const keepers: Place[] = [];
    for (const each of near) {
      if (each !== file && ![...names].some((name) => importers.holds(each, name))) continue;
      const outline = await scene.outline(each);
      if (!outline && (await scene.rulesOf(each))) this.found.push({ file: each, tests: scene.loadersOf(each) });
      const isNamed = (routine: Code): boolean =>
        isRoutine(routine) &&
        ((names.has(routine.calledAs ?? ANY_MODULE) && !routine.takesNothing) || isNamed(routine.parent));
      for (const routine of outline?.routines ?? [])
        if (routine.keeps?.length && isNamed(routine) && this.isWitnessed({ file: each, code: routine }))
          keepers.push({ file: each, code: routine });
    }
    return keepers;
  }

  private async climbFrom(file: string, routine: Routine, outline: Outline): Promise<void> {
    const { scene, spread } = this.tools;
    const declarations = outline.declarations.filter((each) => each.routine === routine || each === routine.parent);
    for (const each of declarations.filter(({ member }) => member !== 'named'))
      this.addCallers(await spread.from({ file, path: pathOf(each, outline), risk: 'none' }, this.isShared));
    const { parent, calledAs } = routine;
    const isPlain = declarations.length > 0 && declarations.every(({ member }) => !member);
    if (calledAs && !isPlain && this.isNew(`.${calledAs}`)) this.addCallers(await this.naming(calledAs, this.isShared));
    if (declarations.some((each) => each === parent)) return;
    // What is made beside it may call it by a local name.
    const beside = isRoutine(parent) ? outline.routines.filter((each) => isInside(each, parent)) : [];
    const byName = calledAs
      ? outline.routines.filter(({ uses }) => uses.some(({ path }) => overlaps([calledAs], path)))
      : [];
    this.addCallers(
      [parent, ...beside, ...byName].map((code) => ({ file, code, tests: scene.whoRan({ file, code }) })),
    );
  }

  /** A step may put the function where others find it: into what it names, or what a keeper that it names fills. */
  private async handOn(place: Place, keepers: readonly Place[]): Promise<void> {
    const { file, code } = place;
    for (const keeper of keepers) {
      if (isRoutine(keeper.code) && isRoutine(keeper.code.parent)) await this.keep(keeper);
      else this.addCallers(await this.readersOfAll(keeper));
    }
    for (const { path, source } of code.uses)
      if (source === undefined && path.length > 1)
        this.addCallers(await this.tools.spread.from({ file, path: path.slice(0, -1), risk: 'none' }, this.isShared));
  }

  async run(starts: readonly Place[]): Promise<void> {
    for (const { file, code } of starts) this.callers.set(code, file);
    for (const [code, file] of this.callers) {
      const outline = this.isShared(file) && (await this.tools.scene.outline(file));
      if (!outline) continue;
      const keepers = await this.keepersNamedBy({ file, code });
      await this.keep({ file, code });
      if (!isRoutine(code)) await this.handOn({ file, code }, keepers);
      else {
        for (const keeper of keepers) await this.keep(keeper);
        await this.climbFrom(file, code, outline);
      }
    }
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
  const search = new Search(tools, witnesses, new Set(others));
  await search.run(starts);
  const open = new Set(others);
  return search.found.map((reach) => ({ ...reach, tests: reach.tests.filter((test) => open.has(test)) }));
}
