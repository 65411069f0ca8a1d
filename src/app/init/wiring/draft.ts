// The files of a proposal, while they are edited.
import { ensure } from '../../../util/collections.js';
import { mappingIn, needsOf, findKey, text, type Fields } from '../../../config/workflows/read.js';
import { tableAt } from '../../../util/formats/tables.js';
import { CannotEdit, YamlFile, type Place } from '../yaml/file.js';
import { Inline } from '../yaml/write.js';

/** A file's text as it is saved. Undefined where an edit could not be written back as it is. */
export type ReadFile = (path: string) => string | undefined;

export interface FileEdit {
  path: string;
  before: string;
  after: string;
}

const AFTER_NEEDS = ['if', 'runs-on', 'uses', 'strategy', 'steps'];

export class Draft {
  private readonly files = new Map<string, YamlFile>();

  constructor(private readonly read: ReadFile) {}

  file(path: string): YamlFile {
    return ensure(this.files, path, () => {
      const source = this.read(path);
      if (source === undefined) throw new CannotEdit(`${path} is no plain file in UTF-8`);
      return new YamlFile(source);
    });
  }

  /** As they are by now. */
  jobs(path: string): Map<string, Fields> {
    const jobs = Object.entries(tableAt(mappingIn(this.file(path).text).value, 'jobs'));
    return new Map(jobs.map(([id, job]) => [id, tableAt(job)]));
  }

  /** Adds to a job's `needs`, and takes `without` from them. */
  need(path: string, id: string, added: string, without: readonly string[] = []): void {
    const [file, job, place] = [this.file(path), this.jobs(path).get(id) ?? {}, ['jobs', id]];
    const known = needsOf(job);
    if (findKey(known, added) && without.length === 0) return;
    const all = [...known.filter((need) => need !== added && !without.includes(need)), added];
    if (file.isList([...place, 'needs']) && without.length === 0) file.insert([...place, 'needs'], added);
    else file.set(place, 'needs', all.length === 1 ? added : new Inline(all), AFTER_NEEDS);
  }

  /** An `if` keeps its `${{ }}`, and needs them before a `!`. */
  condition(path: string, place: Place, earlier: unknown, condition: string): void {
    const isWrapped = text(earlier).trim().startsWith('${{') || condition.startsWith('!');
    const before = place.length === 2 && place[0] === 'jobs' ? AFTER_NEEDS : [];
    this.file(path).set(place, 'if', isWrapped ? `\${{ ${condition} }}` : condition, before);
  }

  allOrNothing(path: string, edit: () => void): void {
    const before = this.file(path).text;
    try {
      edit();
    } catch (error) {
      this.files.set(path, new YamlFile(before));
      throw error;
    }
  }

  edits(): FileEdit[] {
    return [...this.files]
      .map(([path, file]) => ({ path, before: this.read(path) ?? '', after: file.text }))
      .filter(({ before, after }) => before !== after);
  }
}
