// Compares the two versions of each modified source file. A file with no answer goes by file: all of it changed.
import { isUtf8 } from 'node:buffer';
import type { EditKind } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import { isFile } from '../../git/entries.js';
import type { Tree } from '../../git/tree.js';
import { compareText } from '../../util/collections.js';
import { extensionOf } from '../../util/paths.js';
import { LANGUAGES } from '../languages/all.js';
import { isSameSyntax, type EditRules } from './syntax.js';

export interface Edit {
  kind: EditKind;
  rules: EditRules;
}

/** A change of more source files than this all but surely changes code that most tests load. */
export const MAX_COMPARED_FILES = 200;
/** Over both versions of all files that are parsed, the smallest first. */
export const MAX_COMPARED_BYTES = 600_000;

interface Versions {
  path: string;
  rules: EditRules;
  before: Buffer;
  after: Buffer;
}

const languageOf = (path: string) => LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));
const sizeOf = ({ before, after }: Versions): number => before.length + after.length;
const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

/** A new mode is no edit of the text. Where both trees agree on a file, it stands for any edit. */
function isEdited({ path, before, isHypothetical }: Difference, head: Tree): boolean {
  const after = head.entry(path);
  return !isHypothetical && isFile(before) && before.kind === after?.kind && before.id !== after.id;
}

async function contentsOf(tree: Tree, paths: readonly string[]): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  const keep = (path: string, bytes: Buffer): unknown =>
    bytes.length < MAX_COMPARED_BYTES && isText(bytes) && contents.set(path, Buffer.from(bytes));
  await tree.load(paths, keep, () => undefined);
  return contents;
}

/** The files whose sketches leave open whether their code changed. */
async function undecided({ head, before: base }: Comparison, paths: readonly string[]): Promise<Versions[]> {
  const [earlier, later] = [await contentsOf(base, paths), await contentsOf(head, paths)];
  const found: Versions[] = [];
  for (const path of paths) {
    const [before, after] = [earlier.get(path), later.get(path)];
    const rules = (await languageOf(path)?.loadEdits?.())?.edits;
    if (before && after && rules?.compares(path) && rules.sketch(before.toString()) === rules.sketch(after.toString()))
      found.push({ path, rules, before, after });
  }
  return found;
}

async function kindOf({ path, rules, before, after }: Versions, head: Tree): Promise<EditKind | undefined> {
  const earlier = await rules.read(path, before, head);
  const later = earlier && (await rules.read(path, after, head));
  if (!earlier || !later || !isSameSyntax(earlier.code, later.code)) return undefined;
  return earlier.typed && later.typed && !isSameSyntax(earlier.typed(), later.typed()) ? 'types' : 'comments';
}

/** By path, the edits that are known to be less than a change of the whole file. `matters` saves work. */
export async function compareVersions(
  comparison: Comparison,
  matters: (path: string) => boolean = () => true,
): Promise<Map<string, Edit>> {
  const { head, differences } = comparison;
  const paths = differences
    .filter((difference) => isEdited(difference, head))
    .map(({ path }) => path)
    .filter((path) => languageOf(path)?.loadEdits && matters(path));
  const edits = new Map<string, Edit>();
  if (paths.length === 0 || paths.length > MAX_COMPARED_FILES) return edits;
  const files = await undecided(comparison, paths);
  let spent = 0;
  for (const file of files.sort((a, b) => sizeOf(a) - sizeOf(b) || compareText(a.path, b.path))) {
    if ((spent += sizeOf(file)) > MAX_COMPARED_BYTES) break;
    const kind = await kindOf(file, head).catch(() => undefined);
    if (kind) edits.set(file.path, { kind, rules: file.rules });
  }
  return edits;
}
