// The code that may call a function, by name, at any distance. It is limited to code that ran in a test which also
// entered that function.
import { append, memoizedBy } from '../../../util/collections.js';
import { ANY_MODULE, type Code, type Outline, type Routine } from '../../edits/outline.js';
import type { Importers } from './importers.js';
import { isRoutine, type Place, type Scene, type Test } from './scene.js';
import { pathOf, type Reach, type Spread } from './spread.js';

export interface Tools {
  scene: Scene;
  importers: Importers;
  spread: Spread;
}

export interface Caller extends Place {
  /** On the way, a function was passed as a value, so whoever got it may call it later. */
  isHanded: boolean;
  /** It only holds the function's class. It counts for what it keeps, and its own callers do not. */
  isHolder?: boolean;
}

export function isInside(code: Code, outer: Code): boolean {
  return isRoutine(code) && (code.parent === outer || isInside(code.parent, outer));
}

const namersIn = memoizedBy(({ steps, routines }: Outline) => {
  const namers = new Map<string, Code[]>();
  for (const code of [...steps, ...routines]) for (const member of code.members) append(namers, member, code);
  return namers;
});

/** The code that names a member of anything. */
export async function naming(
  member: string,
  matters: (file: string) => boolean,
  { scene, importers }: Tools,
): Promise<Reach[]> {
  const reaches: Reach[] = [];
  for (const file of importers.holding(member).filter(matters)) {
    if (!(await scene.rulesOf(file))) continue;
    const outline = await scene.outline(file);
    if (!outline) reaches.push({ file, tests: scene.loadersOf(file) });
    for (const code of (outline && namersIn(outline).get(member)) ?? [])
      reaches.push({ file, code, tests: scene.whoRan({ file, code }) });
  }
  return reaches;
}

export class Callers {
  /** It grows while it is walked. */
  readonly all: Caller[] = [];
  /** Files that may hold one, and are not understood. */
  readonly unknown: Reach[] = [];
  private readonly ranks = new Map<Code, number>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly tools: Tools,
    private readonly witnesses: ReadonlySet<Test>,
    private readonly isShared: (file: string) => boolean,
  ) {}

  isWitnessed(place: Place): boolean {
    return this.tools.scene.whoRan(place).some((test) => this.witnesses.has(test));
  }

  add(caller: Caller): void {
    const rank = caller.isHolder ? 1 : caller.isHanded ? 3 : 2;
    if (rank <= (this.ranks.get(caller.code) ?? 0) || !this.isShared(caller.file) || !this.isWitnessed(caller)) return;
    this.ranks.set(caller.code, rank);
    this.all.push(caller);
  }

  addAll(reaches: readonly Reach[], how: Omit<Caller, keyof Place>): void {
    for (const reach of reaches) {
      const { file, code, use, isHandedOut } = reach;
      if (how.isHolder && use?.source === ANY_MODULE) continue;
      const isHanded = how.isHanded || (use !== undefined && !use.isCall);
      if (code) this.add({ file, code, isHanded, isHolder: how.isHolder === true || use?.onlyHolds });
      else if (!isHandedOut) this.unknown.push(reach);
    }
  }

  /** Adds those that call the function directly. */
  async climbFrom({ file, isHanded }: Caller, routine: Routine, outline: Outline): Promise<void> {
    const { parent, calledAs } = routine;
    const declarations = outline.declarations.filter((each) => each.routine === routine || each === parent);
    for (const each of declarations.filter(({ member }) => member !== 'named')) {
      const reaches = await this.tools.spread.from({ file, path: pathOf(each, outline), risk: 'none' }, this.isShared);
      const isHolder =
        each.member !== undefined && !/^(constructor|__(init|new|post_init|call)__)$/.test(calledAs ?? '');
      this.addAll(reaches, { isHanded, isHolder });
    }
    const isPlain =
      declarations.some((each) => each.routine === routine) && declarations.every(({ member }) => !member);
    if (calledAs && !isPlain && !this.asked.has(`${calledAs} ${isHanded}`)) {
      this.asked.add(`${calledAs} ${isHanded}`);
      this.addAll(await naming(calledAs, this.isShared, this.tools), { isHanded });
    }
    // A metaclass makes instances by its parent's `__call__`, and may keep them.
    if (calledAs === '__init__' || calledAs === '__new__')
      this.addAll(await naming('__call__', this.isShared, this.tools), { isHanded, isHolder: true });
    if (declarations.length > 0) return;
    this.add({ file, code: parent, isHanded: true });
    // A step may have bound it to a name, and what is made beside it may call it by a local one.
    if (!isRoutine(parent) && calledAs)
      this.addAll(
        await this.tools.spread.from({ file, path: routine.name.split('.').slice(0, 1), risk: 'none' }, this.isShared),
        { isHanded, isHolder: routine.name !== calledAs && !/constructor|__init__/.test(calledAs) },
      );
    for (const code of isRoutine(parent) && calledAs ? outline.routines : [])
      if (isInside(code, parent)) this.add({ file, code, isHanded });
  }
}
