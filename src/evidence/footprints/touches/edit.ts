// The tests that the edit of one file touches, by each kind of edit.
import type { Declaration, Outline, OutlineRules } from '../../edits/outline.js';
import type { Tools } from './callers.js';
import { changedNames, changedSteps, keyOf, namesTaken, type NameChange } from './changes.js';
import { changedFunctions } from './functions.js';
import { whoSeesResults } from './keepers.js';
import { Loads } from './loads.js';
import { whoMayAskFor } from './members.js';
import { isRoutine, type Place } from './scene.js';
import { isDeclaration, pathOf, type Name, type Reach } from './spread.js';
import { shown, type Verdicts } from './verdicts.js';

/** Functions that may have another result now, and the edit that is the cause. */
interface Cause {
  places: Place[];
  line?: number;
  /** Such as "`build`, which changed". */
  subject: string;
}

/** An alias of all of a module. Where it is exported as it is, any name may come or go with it. */
const isWhole = ({ isAlias, uses: [use] }: Declaration): boolean =>
  isAlias === true && use?.source !== undefined && use.path.length === 0;

function riskOf({ path, before, after, isDoc }: NameChange, earlier: Outline): Name['risk'] {
  if (isDoc || [...before, ...after].some(({ member }) => member)) return 'none';
  if (before.length === 0) return 'added';
  if (after.every(({ isConditional }) => isConditional)) return 'removed';
  if (earlier.exported(path).some(({ length }) => length === 0) && [...before, ...after].some(isWhole))
    return before.every(({ digest }) => after.some((each) => each.digest === digest)) ? 'added' : 'removed';
  const shapes = new Set([...before, ...after].map(({ shape }) => shape));
  return shapes.size === 1 && !shapes.has(undefined) ? 'none' : 'changed';
}

function subjectOf({ path, before, after, isDoc }: NameChange): string {
  if (isDoc) return `${shown(path)}, whose docstring changed`;
  if (before.length === 0 || after.length === 0) return `${shown(path)}, which ${after[0] ? 'is new' : 'was removed'}`;
  return `${shown(path)}, ${before[0]?.routine && after[0]?.routine ? 'whose signature' : 'which'} changed`;
}

export class FileEdit {
  private readonly causes: Cause[] = [];
  private readonly loads: Loads;

  constructor(
    readonly path: string,
    readonly earlier: Outline,
    readonly later: Outline,
    rules: OutlineRules,
    private readonly tools: Tools,
    private readonly verdicts: Verdicts,
  ) {
    this.loads = new Loads(tools.scene, tools.importers, rules);
  }

  private get isSettled(): boolean {
    return this.verdicts.open(this.path).length === 0;
  }

  private touchLoaders(why: string, line?: number): void {
    this.verdicts.add(this.tools.scene.loadersOf(this.path), {
      path: this.path,
      line,
      detail: `loaded the file, ${why}`,
    });
  }

  /** What needs no other file: bodies, and the top level. */
  touchDirectly(): void {
    const { path, tools, verdicts } = this;
    verdicts.add(tools.scene.unknownIn(path), { path, detail: 'loaded the file, which changed' });
    for (const { before, after } of changedFunctions(this.earlier, this.later)) {
      if (!before) continue;
      const subject = `\`${before.name}\`, which ${after ? 'changed' : 'was removed'}`;
      const place = { file: path, code: before };
      verdicts.add(tools.scene.whoRan(place), { path, line: after?.line, detail: `ran ${subject}` });
      this.causes.push({ places: [place], line: after?.line, subject });
    }
    const { differs } = changedSteps(this.earlier, this.later);
    if (differs) this.touchLoaders('whose top level changed', differs.line);
  }

  private async touchByImports(changes: readonly NameChange[]): Promise<void> {
    const { path, loads } = this;
    const { addedLoads, removedLoads } = changedSteps(this.earlier, this.later);
    for (const step of [...addedLoads, ...removedLoads]) {
      const isAdded = addedLoads.includes(step);
      const detail = `loaded the file, which ${isAdded ? 'now' : 'no longer'} imports ${step.loads}`;
      if (!this.isSettled)
        this.verdicts.add(await loads.whoNotices(path, step, isAdded), {
          path,
          line: isAdded ? step.line : undefined,
          detail,
        });
    }
    const importsIn = ({ uses, isStrict, needsValue }: Declaration): string[] =>
      isStrict ? uses.map(({ source = '', path: names }) => keyOf([String(needsValue), source, ...names])) : [];
    const known = new Set(this.earlier.declarations.flatMap(importsIn));
    for (const declaration of changes.flatMap(({ after }) => after)) {
      if (this.isSettled || importsIn(declaration).every((key) => known.has(key))) continue;
      if (!(await loads.findsNames(path, declaration)))
        this.touchLoaders(`whose new import of ${shown(declaration.path)} may fail`, declaration.line);
    }
  }

  private touchMockers(): void {
    const { path, earlier, later } = this;
    for (const isRead of [false, true]) {
      const known = namesTaken(earlier, isRead);
      if ([...namesTaken(later, isRead)].every((name) => known.has(name))) continue;
      const detail = 'loaded the file, which now needs a name at load that a mock may lack';
      this.verdicts.add(this.loads.whoMocks(path, isRead), { path, detail });
    }
  }

  /** An export may stay, and yet be out of an import's reach. */
  private async touchByHiding(): Promise<void> {
    const { path, earlier, later } = this;
    for (const each of later.declarations) {
      const [name, ...rest] = later.exported(each.path)[0] ?? [];
      if (name === undefined || rest.length > 0 || later.provides(name) || !earlier.provides(name)) continue;
      const reaches = await this.spread({ path: each.path, risk: 'removed' });
      const importing = reaches.filter(({ code }) => !code || (isDeclaration(code) && code.isStrict));
      this.verdicts.addAll(importing, { path, line: each.line }, () => `which may no longer find \`${name}\``);
    }
  }

  /** In a circle of imports, a name that was not needed at load before may not be there yet. */
  private touchInCircle(changes: readonly NameChange[]): void {
    const isImport = ({ uses, isAlias }: Declaration) => isAlias && uses.some(({ source }) => source !== undefined);
    const imported = new Set(this.later.declarations.filter(isImport).map(({ path }) => path[0]));
    const needed = new Set(
      this.earlier.declarations.flatMap(({ uses }) => uses.map(({ path, source }) => source ?? keyOf(path))),
    );
    const early = changes
      .flatMap(({ after }) => after)
      .find(
        ({ uses, isStrict }) =>
          !isStrict &&
          uses.some(({ path, source }) => source === undefined && imported.has(path[0]) && !needed.has(keyOf(path))),
      );
    if (early && this.loads.isInCircle(this.path))
      this.touchLoaders(`where ${shown(early.path)} needs an import that may not have loaded yet`, early.line);
  }

  private spread(name: Omit<Name, 'file'>): Promise<Reach[]> {
    return this.tools.spread.from({ ...name, file: this.path, isEdited: true }, this.verdicts.matters(this.path));
  }

  private async touchByName(change: NameChange): Promise<void> {
    const { before, after, isDoc } = change;
    const { scene, importers } = this.tools;
    const all = [...after, ...before];
    const member = all.find((each) => each.member);
    const path = member ? pathOf(member, after.includes(member) ? this.later : this.earlier) : change.path;
    let reaches = await this.spread({ path, risk: riskOf(change, this.earlier), isDoc: isDoc && !member });
    const wasMethod = before.length >= after.length && all.every((each) => each.member === 'named' && each.routine);
    if (wasMethod || (member && isDoc)) {
      const holders = new Set(reaches.flatMap(({ tests }) => tests));
      const open = this.verdicts.open(this.path).filter((test) => holders.has(test));
      const asking = await whoMayAskFor(change.path.at(-1) ?? '', open, scene, importers, isDoc);
      reaches = reaches.map((reach) => ({ ...reach, tests: reach.tests.filter((test) => asking.has(test)) }));
    }
    const [subject, line] = [subjectOf(change), after[0]?.line];
    const why = ({ code }: Reach): string => `which ${code && !member ? 'uses' : 'may use'} ${subject}`;
    this.verdicts.addAll(reaches, { path: this.path, line }, why);
    const places = reaches.flatMap(({ file, code }) => (code && isRoutine(code) ? { file, code } : []));
    if (!wasMethod && !(member && isDoc)) this.causes.push({ places, line, subject });
  }

  /** What reaches a test by names: declarations and imports. */
  async touchByNames(): Promise<void> {
    const changes = changedNames(this.earlier, this.later);
    await this.touchByImports(changes);
    if (!this.isSettled) this.touchInCircle(changes);
    if (!this.isSettled) this.touchMockers();
    if (!this.isSettled) await this.touchByHiding();
    for (const change of changes) if (!this.isSettled) await this.touchByName(change);
  }

  async touchBySharing(): Promise<void> {
    for (const { places, line, subject } of this.causes) {
      const others = this.verdicts.open(this.path).filter(({ sharesModules }) => sharesModules);
      const reaches = await whoSeesResults(places, others, this.tools);
      this.verdicts.addAll(reaches, { path: this.path, line }, () => `which may see a kept result of ${subject}`);
    }
  }
}
