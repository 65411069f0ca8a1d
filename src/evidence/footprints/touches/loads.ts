// Whether an import that comes or goes can matter to those who only load the file.
import { ensure } from '../../../util/collections.js';
import type { Declaration, Outline, OutlineRules, Step } from '../../edits/outline.js';
import type { Importers } from './importers.js';
import type { Scene, Test } from './scene.js';

/** The most files behind one import that are looked at. */
const MAX_INERT_FILES = 30;

const hasEffect = ({ loads, matters, isSetting }: Step): boolean => loads === undefined && !matters && !isSetting;

interface Sought extends Pick<Declaration, 'needsValue'> {
  name: string;
}

export class Loads {
  private readonly cycles = new Map<string, boolean>();

  constructor(
    private readonly scene: Scene,
    private readonly importers: Importers,
    private readonly rules: OutlineRules,
  ) {}

  private resolve(path: string, source: string): string | undefined {
    const { graph, head } = this.scene.request;
    return this.rules.resolve?.({ path, source }, graph, head);
  }

  private importsOf(file: string): string[] {
    const { uses = [] } = this.scene.request.graph.nodes.get(file) ?? {};
    return uses.flatMap(({ to, kind, phase }) => (kind === 'imports' && phase !== 'static' ? to : []));
  }

  /** Whether the file imports itself by some way, so that what it imports may not be there yet when it loads. */
  isInCircle(file: string): boolean {
    return ensure(this.cycles, file, () => {
      const reached = new Set(this.importsOf(file));
      for (const each of reached) for (const next of this.importsOf(each)) reached.add(next);
      return reached.has(file);
    });
  }

  /** Whether each name that the declaration must find in another module is surely there. */
  async findsNames(file: string, { isStrict, needsValue, uses }: Declaration): Promise<boolean> {
    for (const { source, path } of isStrict ? uses : [])
      if (
        source !== undefined &&
        path[0] !== undefined &&
        !(await this.finds(file, source, { name: path[0], needsValue }, []))
      )
        return false;
    return true;
  }

  private async finds(file: string, source: string, sought: Sought, way: readonly string[]): Promise<boolean> {
    const { graph, head } = this.scene.request;
    const isMeant = (to: string) => this.rules.locate({ path: file, source }, to, graph, head)?.length === 0;
    const targets = this.importsOf(file).filter(isMeant);
    for (const target of targets) if (way.includes(target) || !(await this.provides(target, sought, way))) return false;
    return targets.length > 0;
  }

  private async provides(file: string, sought: Sought, way: readonly string[]): Promise<boolean> {
    const { name, needsValue } = sought;
    const text = this.scene.request.head.isFile(file) ? this.scene.request.head.text(file) : '';
    const outline =
      text.includes(name) || text.includes('*') || name === 'default'
        ? await this.scene.outlineInHead(file)
        : undefined;
    if (!outline || outline.provides(name, needsValue)) return outline !== undefined;
    const isStar = ({ isAlias, path }: Declaration) =>
      isAlias && outline.exported(path).some(({ length }) => length === 0);
    for (const { source, path } of outline.declarations.filter(isStar).flatMap(({ uses }) => uses))
      if (
        source !== undefined &&
        path.length === 0 &&
        name !== 'default' &&
        (await this.finds(file, source, sought, [...way, file]))
      )
        return true;
    return false;
  }

  private async mayFail(file: string, { steps, declarations }: Outline): Promise<boolean> {
    for (const declaration of declarations) if (!(await this.findsNames(file, declaration))) return true;
    return steps.some(({ matters }) => matters);
  }

  /** The files behind an import, each with whether its load may fail. Undefined if any may have an effect. */
  private async behind(file: string, source: string): Promise<Map<string, boolean> | undefined> {
    const reached = new Set([this.resolve(file, source)]);
    const files = new Map<string, boolean>();
    for (const each of reached) {
      if (each === undefined || each === file || reached.size > MAX_INERT_FILES || this.isInCircle(each))
        return undefined;
      const outline = await this.scene.outlineInHead(each);
      if (!outline || outline.steps.some(hasEffect)) return undefined;
      files.set(each, await this.mayFail(each, outline));
      for (const { loads } of outline.steps) if (loads !== undefined) reached.add(this.resolve(each, loads));
    }
    return files;
  }

  /** The loaders of the file that may have a mock which lacks a name that the file now imports, or reads. */
  whoMocks(file: string, isRead: boolean): Test[] {
    const { scene, rules } = this;
    const known = new Map<string, boolean>();
    const mocks = (path: string): boolean =>
      ensure(known, path, () => rules.mayMockStrictly?.(scene.textOf(path), isRead) === true);
    return scene.loadersOf(file).filter(({ loaded }) => [...loaded.keys()].some(mocks));
  }

  /** The loaders of the file that may notice that it now has, or no longer has, this step. */
  async whoNotices(file: string, { loads = '' }: Step, isAdded: boolean): Promise<readonly Test[]> {
    const files = await this.behind(file, loads);
    const loaders = this.scene.loadersOf(file);
    if (!files) return loaders;
    const risky = isAdded ? [...files.keys()].filter((each) => files.get(each)) : [];
    // What stands in for a file may do anything.
    const mocking = [...files.keys()].flatMap((each) => this.importers.of(each, 'mocks'));
    // These may load earlier or later now.
    const timed: string[] = [];
    for (const each of files.keys())
      if ((await this.scene.outlineInHead(each))?.declarations.some(({ readsState }) => readsState)) timed.push(each);
    return loaders.filter(
      ({ loaded }) =>
        !risky.every((each) => loaded.has(each)) || [...mocking, ...timed].some((each) => loaded.has(each)),
    );
  }
}
