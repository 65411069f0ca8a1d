import { canonicalJson } from '../../util/canonical.js';
import { tableAt, tablesAt, valueAt } from '../../util/formats/tables.js';
import { isRecord } from '../../util/collections.js';
import { MAX_ROWS } from '../../core/dispatch/limits.js';
import type { Fields } from './read.js';

/** Room for the combinations that `exclude` takes away again. */
const MOST_COMBINATIONS = 16 * MAX_ROWS;

/** An entry of `exclude` may give only a part of a value that is a mapping. */
function isPartOf(part: unknown, whole: unknown): boolean {
  if (!isRecord(part)) return canonicalJson(part) === canonicalJson(whole ?? null);
  return Object.entries(part).every(([key, value]) => isPartOf(value, valueAt(whole, key)));
}

/** The matrix values of each leg of a job. Undefined where an expression makes them. */
export function legsOf(job: Fields): Fields[] | undefined {
  const matrix = valueAt(job, 'strategy', 'matrix') ?? {};
  if (!isRecord(matrix)) return undefined;
  const { include = [], exclude: _exclude, ...axes } = matrix;
  if (!Array.isArray(include)) return undefined;
  let legs: Fields[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    // An axis that an expression makes has one value, which is not known.
    legs = legs.flatMap((leg) => [values].flat().map((value: unknown) => ({ ...leg, [key]: value })));
    if (legs.length > MOST_COMBINATIONS) return undefined;
  }
  legs = legs.filter((leg) => !tablesAt(matrix, 'exclude').some((entry) => isPartOf(entry, leg)));
  const added: Fields[] = [];
  for (const entry of include.map((each) => tableAt(each))) {
    const fitting = legs.filter((leg) =>
      Object.entries(entry).every(([key, value]) => !Object.hasOwn(axes, key) || isPartOf(value, leg[key])),
    );
    for (const leg of fitting) Object.assign(leg, entry);
    if (fitting.length === 0) added.push(entry);
  }
  return legs.length + added.length > 0 ? [...legs, ...added] : [{}];
}
