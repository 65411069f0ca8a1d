// A node for something that changes apart from whole files: a locked package, fields of a manifest, a folder's listing.
import { canonicalJson } from '../../util/canonical.js';
import type { Tree } from '../../git/tree.js';
import type { Link, Gap } from './kinds.js';

/** A question that can be asked of any tree. `changes/parts.ts` asks it of two, and compares the answers. */
export interface Part<Value = unknown> {
  /** The file that it is cut from. While that is unchanged, edges lead to it, so that checks still cover it. */
  file?: string;
  /** Whether a file has a say in its value. */
  isDecidedBy(path: string): boolean;
  /** Plain data, as JSON holds it. */
  valueIn(tree: Tree): Value | Promise<Value>;
  /** What is compared and digested, where the rest of a value only serves to excuse or describe a difference. */
  hashed?(value: Value): unknown;
  /** Whether two values that differ do so in a way that its users may notice. By default they do. */
  matters?(before: Value, after: Value): boolean;
  /** Whether one file's change is among the causes of a difference. By default each is. */
  differsAt?(path: string, before: Value, after: Value): boolean;
  /** Its name in a reason, and its edge to a changed file. Without these, a reason names the file alone. */
  shown?: { label(before: Value, after: Value): string; edge: Link };
  /** Why nothing can be said of what a difference reaches, if that is so. The changed file is then unexplained. */
  whyUnexplained?(before: Value, after: Value): string | undefined;
  /** Its coming or going may be unexplained, so every check's digest holds it. */
  isShared?: boolean;
  /** Files with unknown users that a difference reaches. Each widens the plan. */
  gaps?(): Gap[];
}

export function hashedText(part: Part, value: unknown): string {
  return canonicalJson(part.hashed ? part.hashed(value) : value);
}
