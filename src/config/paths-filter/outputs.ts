// Follows a value in an expression back to the filters that it comes from.
import { ensure, unique } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import { joinPath } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { parseCondition, termsOf, type Term } from './conditions.js';
import { filtersOf, type Filter } from './filters.js';
import { findKey, isFilterStep, stepsOf, text, type Fields, type Workflow } from '../workflows/read.js';

/** What an output holds: 'true' or 'false', a number of files, the names of the filters that match, or something else. */
interface Output {
  kind: 'flag' | 'count' | 'names' | 'other';
  filters: Filter[];
}

/** What a term says: that one of the filters matches, that none does, or something that cannot be carried over. */
export interface Meaning {
  says: 'matches' | 'misses' | 'other';
  filters: Filter[];
}

export interface Scope {
  workflow: Workflow;
  job: Fields;
}

const REFERENCE = /\b(needs|jobs|steps)\.([\w-]+)\.outputs\.([\w-]+)/gi;
const DEEPEST = 8;

/** Ways to ask an output, written `$`, with no spaces and in lower case. */
const QUESTIONS: Record<Output['kind'], { matches?: RegExp; misses?: RegExp }> = {
  flag: {
    matches: /^(\$=='true'|'true'==\$|\$!='false'|fromjson\(\$\)(==true)?|contains\(\$,'true'\))$/,
    misses: /^(\$=='false'|'false'==\$|\$!='true'|fromjson\(\$\)==false)$/,
  },
  count: { matches: /^(\$|fromjson\(\$\))(>|!=)('0'|0)$/, misses: /^(\$|fromjson\(\$\))==('0'|0)$/ },
  names: { matches: /^(\$!='\[\]'|contains\((\$|fromjson\(\$\)),'[^']*'\))$/, misses: /^\$=='\[\]'$/ },
  other: {},
};

export class Outputs {
  private readonly byStep = new Map<Fields, Map<string, Filter> | string>();
  /** Outputs that name each other many times would else be followed along every route. */
  private readonly followed = new Map<string, Output | undefined>();

  constructor(
    tree: Tree,
    private readonly workflows: readonly Workflow[],
  ) {
    for (const step of workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(stepsOf)).filter(isFilterStep))
      this.byStep.set(step, filtersOf(tree, step));
  }

  /** A filter step's filters, or why they cannot be read. */
  at(step: Fields): Map<string, Filter> | string | undefined {
    return this.byStep.get(step);
  }

  private ofStep({ job }: Scope, id: string, name: string): Output | undefined {
    const filters = this.byStep.get(stepsOf(job).find((step) => findKey([text(step['id'])], id)) ?? {});
    if (filters === undefined) return undefined;
    if (typeof filters === 'string') return { kind: 'other', filters: [] };
    const named = (key: string): Filter[] => [filters.get(findKey(filters.keys(), key) ?? '') ?? []].flat();
    if (named(name).length > 0) return { kind: 'flag', filters: named(name) };
    if (name === 'changes') return { kind: 'names', filters: [...filters.values()] };
    const counted = named(name.replace(/_count$/, ''));
    return { kind: counted.length > 0 ? 'count' : 'other', filters: named(name.replace(/_(count|files)$/, '')) };
  }

  private ofJob({ workflow }: Scope, id: string, name: string, depth: number): Output | undefined {
    return ensure(this.followed, [workflow.path, id, name, depth].join(' '), () =>
      this.follow(workflow, id, name, depth),
    );
  }

  /** What one term of a job's output hands on: another output as it is, or the answer to a question about one. */
  private handedOn(scope: Scope, { text: term, isNegated }: Term, depth: number): Output | undefined {
    const isReference = term.match(REFERENCE)?.[0] === term;
    if (isReference && !isNegated) return this.outputsIn(scope, term, depth)[0];
    const meaning = this.meaningOf(scope, term, depth);
    const isFlag = meaning?.says === (isNegated ? 'misses' : 'matches');
    return meaning && { kind: isFlag ? 'flag' : 'other', filters: meaning.filters };
  }

  private follow(workflow: Workflow, id: string, name: string, depth: number): Output | undefined {
    const job = workflow.jobs.get(findKey(workflow.jobs.keys(), id) ?? '') ?? {};
    const called = this.workflows.find(({ path }) => path === joinPath('', text(job['uses'])));
    const outputs = tableAt((called ? tableAt(tableAt(called.data?.['on'])['workflow_call']) : job)['outputs']);
    const output = outputs[findKey(Object.keys(outputs), name) ?? ''];
    const scope = called ? { workflow: called, job: {} } : { workflow, job };
    const value = parseCondition(text(called ? tableAt(output)['value'] : output));
    const terms = termsOf(value).flatMap((term) => this.handedOn(scope, term, depth + 1) ?? []);
    const [kind, ...otherKinds] = unique(terms.map((term) => term.kind));
    return (
      kind && { kind: otherKinds.length > 0 ? 'other' : kind, filters: unique(terms.flatMap((term) => term.filters)) }
    );
  }

  /** The outputs that a text refers to and that come from filters. */
  outputsIn(scope: Scope, source: string, depth = 0): Output[] {
    return [...(depth > DEEPEST ? [] : source.matchAll(REFERENCE))].flatMap(
      ([, context = '', id = '', name = '']) =>
        (context.toLowerCase() === 'steps' ? this.ofStep(scope, id, name) : this.ofJob(scope, id, name, depth)) ?? [],
    );
  }

  /** Undefined for a term that has nothing to do with filters. */
  meaningOf(scope: Scope, term: string, depth = 0): Meaning | undefined {
    const [output] = this.outputsIn(scope, term, depth);
    if (!output) return undefined;
    const shape = term.replace(REFERENCE, '$$').replaceAll(' ', '').toLowerCase();
    const { matches, misses } = QUESTIONS[output.kind];
    const [, parsed, asked] = (output.kind === 'names' && /^contains\((fromjson)?.*,'"?(.*?)"?'\)$/.exec(shape)) || [];
    // In the list's text, a name is also found as part of a longer one.
    const filters = output.filters.filter(({ name }) =>
      asked === undefined ? true : parsed ? name.toLowerCase() === asked : name.toLowerCase().includes(asked),
    );
    const says = matches?.test(shape) ? 'matches' : misses?.test(shape) ? 'misses' : 'other';
    return { says: filters.length > 0 ? says : 'other', filters };
  }
}
