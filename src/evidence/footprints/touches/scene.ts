// The code that footprints ran: the outlines of loaded files, parsed on demand, and who entered what in them.
import type { Footprint } from '../../../core/passes/footprint.js';
import { append, ensure, once } from '../../../util/collections.js';
import type { Code, Outline, Routine } from '../../edits/outline.js';
import type { EditRules } from '../../edits/syntax.js';
import type { TouchRequest } from '../touch.js';
import { functionsEntered, outlineOf, rulesFor } from './functions.js';

/** The bytes that one request may parse, and what each file of the tree adds, since a plan reads them all anyway. */
export const MAX_OUTLINED_BYTES = 1_000_000;
const BYTES_PER_FILE = 150;
/** The names and callers that one request may follow. Past this, each goes by file. */
export const MAX_FOLLOWED = 100_000;

/** A footprint with its check's id. */
export interface Test extends Footprint {
  id: string;
}

/** Some code, and the file that holds it. */
export interface Place<Kind extends Code = Code> {
  file: string;
  code: Kind;
}

export const isRoutine = (code: Code): code is Routine => 'key' in code;

interface Entries {
  byRoutine: Map<Routine, Test[]>;
  /** Those whose marks are missing, or fit nothing. */
  unknown: Test[];
}

export class Scene {
  readonly tests: readonly Test[];
  private followed = 0;
  private readonly left: { shared: number; own: number };
  private readonly outlines = new Map<string, Outline | undefined>();
  private readonly entries = new Map<string, Entries>();
  private readonly loaders = new Map<string, Test[]>();
  private readonly texts = new Map<string, string>();

  constructor(readonly request: TouchRequest) {
    this.tests = [...request.footprints].map(([id, footprint]) => ({ ...footprint, id }));
    for (const test of this.tests) for (const file of test.loaded.keys()) append(this.loaders, file, test);
    const bytes = MAX_OUTLINED_BYTES + BYTES_PER_FILE * request.head.paths.length;
    this.left = { shared: bytes, own: bytes / 2 };
  }

  /** All that any test loaded, in order. */
  readonly files = once(async () => {
    const { head } = this.request;
    const files = [...this.loaders.keys()].sort();
    await head.load(files.filter((file) => head.isFile(file)));
    return files;
  });

  mayFollow(): boolean {
    return this.followed++ < MAX_FOLLOWED;
  }

  loadersOf(file: string): readonly Test[] {
    return this.loaders.get(file) ?? [];
  }

  rulesOf(file: string): Promise<EditRules | undefined> {
    return rulesFor(file);
  }

  private bytesOf(file: string): Buffer | undefined {
    const { earlier, head } = this.request;
    return earlier.has(file) ? earlier.get(file) : head.isFile(file) ? head.bytes(file) : undefined;
  }

  /** Of the version that ran. */
  textOf(file: string): string {
    return ensure(this.texts, file, () => this.bytesOf(file)?.toString() ?? '');
  }

  private async parse(file: string, bytes: Buffer | undefined): Promise<Outline | undefined> {
    // A test's own file decides one test, and must not use up what all need.
    const budget = this.loadersOf(file).length === 1 && !this.request.earlier.has(file) ? 'own' : 'shared';
    if (!bytes || bytes.length > this.left[budget]) return undefined;
    this.left[budget] -= bytes.length;
    return outlineOf(file, bytes, this.request.head);
  }

  /** Of the version that ran. Undefined where it is not understood, or too much has been parsed. */
  async outline(file: string): Promise<Outline | undefined> {
    if (!this.outlines.has(file)) this.outlines.set(file, await this.parse(file, this.bytesOf(file)));
    return this.outlines.get(file);
  }

  async outlineInHead(file: string): Promise<Outline | undefined> {
    const { earlier, head } = this.request;
    if (!head.isFile(file)) return undefined;
    if (!earlier.has(file)) return this.outline(file);
    // No path begins with a slash.
    if (!this.outlines.has(`/${file}`)) this.outlines.set(`/${file}`, await this.parse(file, head.bytes(file)));
    return this.outlines.get(`/${file}`);
  }

  private entriesIn(file: string): Entries {
    return ensure(this.entries, file, () => {
      const outline = this.outlines.get(file);
      const entries: Entries = { byRoutine: new Map(), unknown: [] };
      // Tests that used a file alike share their marks.
      const known = new Map<unknown, readonly Routine[] | undefined>();
      for (const test of this.loadersOf(file)) {
        const marks = test.loaded.get(file) ?? null;
        const entered = ensure(known, marks, () => outline && functionsEntered(outline, marks));
        if (!entered) entries.unknown.push(test);
        else for (const routine of entered) append(entries.byRoutine, routine, test);
      }
      return entries;
    });
  }

  /** The loaders of an outlined file of which it is not known what they entered there. */
  unknownIn(file: string): readonly Test[] {
    return this.entriesIn(file).unknown;
  }

  /** The tests that may have run some code of an outlined file. */
  whoRan({ file, code }: Place): readonly Test[] {
    if (!isRoutine(code)) return this.loadersOf(file);
    const { byRoutine, unknown } = this.entriesIn(file);
    const known = byRoutine.get(code) ?? [];
    return unknown.length > 0 ? [...known, ...unknown] : known;
  }
}
