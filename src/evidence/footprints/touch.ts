// The question that edits of source files put to footprints, and its answer.
import type { Footprint } from '../../core/passes/footprint.js';
import type { Tree } from '../../git/tree.js';
import type { Facts } from '../graph/facts.js';

export interface TouchRequest {
  /** By check id. All were recorded on one tree. */
  footprints: ReadonlyMap<string, Footprint>;
  /** The loaded files that differ in the head, each with its content on that tree. Undefined where that is lost. */
  earlier: ReadonlyMap<string, Buffer | undefined>;
  head: Tree;
  /** The head's. */
  graph: Facts;
}

/** Why a test may behave otherwise now. */
export interface Touch {
  /** The edited file. */
  path: string;
  line?: number;
  /** Such as "ran `Option.parse`, which changed", without the place. */
  detail: string;
}
