// The first reason that is found for each test, and its wording.
import { ensure } from '../../../util/collections.js';
import type { Code, NamePath } from '../../edits/outline.js';
import type { Touch } from '../touch.js';
import { isRoutine, type Scene, type Test } from './scene.js';
import type { Reach } from './spread.js';

/** A language's own names for parts of a namespace begin with this, and are not shown. */
const HIDDEN = '@';

export function shown(path: NamePath): string {
  const names = path.filter((name) => !name.startsWith(HIDDEN));
  return names.length > 0 ? `\`${names.join('.')}\`` : "the file's names";
}

/** Begins a reason: "ran `tax`". */
export function howReached(file: string, code: Code | undefined, edited: string): string {
  return code && isRoutine(code) ? `ran \`${code.name}\`` : `loaded ${file === edited ? 'the file' : file}`;
}

export class Verdicts {
  readonly touches = new Map<string, Touch>();

  constructor(private readonly scene: Scene) {}

  /** An edit touches none but those who loaded its file. */
  add(tests: Iterable<Test>, touch: Touch): void {
    for (const { id, loaded } of tests)
      if (!this.touches.has(id) && loaded.has(touch.path)) this.touches.set(id, touch);
  }

  /** `why` completes the reason, after how the test came to the code. */
  addAll(reaches: readonly Reach[], { path, line }: Omit<Touch, 'detail'>, why: (reach: Reach) => string): void {
    const inFunctions = reaches.filter(({ code }) => code && isRoutine(code));
    for (const reach of new Set([...inFunctions, ...reaches]))
      this.add(reach.tests, { path, line, detail: `${howReached(reach.file, reach.code, path)}, ${why(reach)}` });
  }

  /** The loaders of a file that nothing has touched so far. */
  open(file: string): Test[] {
    return this.scene.loadersOf(file).filter(({ id }) => !this.touches.has(id));
  }

  /** Whether a file can still change the verdict on a loader of the edited one. */
  matters(edited: string): (file: string) => boolean {
    const open = new Set(this.open(edited));
    const known = new Map<string, boolean>();
    return (file) => ensure(known, file, () => this.scene.loadersOf(file).some((test) => open.has(test)));
  }
}
