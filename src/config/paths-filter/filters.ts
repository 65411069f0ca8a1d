// The filters of one dorny/paths-filter step.
import { isRecord } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import { joinPath } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { mappingIn, text, type Fields } from '../workflows/read.js';

/** One item of a filter. It matches when any of its patterns does. */
export interface Rule {
  patterns: string[];
  /** As in `added|modified`. */
  changeTypes?: string;
}

export interface Filter {
  name: string;
  rules: Rule[];
  /** A file must match every rule, and not just one. */
  needsAll: boolean;
}

/** Lists nest, since that is how an anchor brings in another filter. */
function rulesOf(item: unknown, seen: Set<unknown>): Rule[] | undefined {
  if (typeof item === 'string') return [{ patterns: [item] }];
  if (Array.isArray(item)) {
    if (seen.has(item)) return [];
    seen.add(item);
    const lists = item.map((inner) => rulesOf(inner, seen));
    return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
  }
  if (!isRecord(item)) return undefined;
  const rules = Object.entries(item).map(([changeTypes, patterns]) => ({ changeTypes, patterns: [patterns].flat() }));
  const isValid = (rule: { patterns: unknown[] }): rule is Required<Rule> =>
    rule.patterns.every((pattern) => typeof pattern === 'string');
  return rules.every(isValid) ? rules : undefined;
}

/** The filters by name, or why they cannot be read. */
export function filtersOf(tree: Tree, step: Fields): Map<string, Filter> | string {
  const inputs = tableAt(step['with']);
  const quantifier = text(inputs['predicate-quantifier']).trim() || 'some';
  if (quantifier !== 'some' && quantifier !== 'every') return `its predicate-quantifier is ${quantifier}`;
  let source = text(inputs['filters']).trim();
  if (source.includes('${{')) return 'its filters hold an expression';
  // The action tells a path from inline filters in the same way.
  if (!/[\n:]/.test(source)) {
    const { path } = tree.follow(joinPath('', `${text(inputs['working-directory'])}/${source}`) ?? '');
    if (!tree.isFile(path)) return `the file ${source} is not in the repository`;
    source = tree.text(path);
  }
  const { value: data, error } = mappingIn(source);
  if (!data) return `its filters are not valid YAML: ${error}`;
  const filters = new Map<string, Filter>();
  for (const [name, item] of Object.entries(data)) {
    const rules = rulesOf(item, new Set());
    if (!rules) return `the filter ${name} is not a list of patterns`;
    filters.set(name, { name, rules, needsAll: quantifier === 'every' });
  }
  return filters;
}
