// The identities of an input and a plan, whose canonical JSON may run to many megabytes. Their long lists are hashed a
// stretch at a time, straight from `JSON.stringify`. Tests hold the results to those of `identityOf`.
import { createHash, type Hash } from 'node:crypto';
import { canonicalJson, identityOf } from '../../util/canonical.js';
import { isRecord } from '../../util/collections.js';
import type { Edge, PlannerInput } from './input.js';
import type { Plan, SelectedCheck, SkippedCheck } from './plan.js';

const STRETCH = 200;

/** A list, and the way to get an item whose keys are in order at every depth. */
class LongList<T> {
  constructor(
    private readonly items: readonly T[],
    private readonly inKeyOrder?: (item: T) => object,
  ) {}

  writeTo(hashes: readonly Hash[]): void {
    write(hashes, '[');
    for (let at = 0; at < this.items.length; at += STRETCH) {
      const stretch = this.items.slice(at, at + STRETCH);
      if (at > 0) write(hashes, ',');
      write(hashes, JSON.stringify(this.inKeyOrder ? stretch.map(this.inKeyOrder) : stretch).slice(1, -1));
    }
    write(hashes, ']');
  }
}

function write(hashes: readonly Hash[], text: string): void {
  for (const hash of hashes) hash.update(text);
}

/** `also` are further hashes that get the value of a key, by that key. */
function writeCanonical(hashes: readonly Hash[], value: unknown, also?: ReadonlyMap<string, Hash>): void {
  if (value instanceof LongList) return value.writeTo(hashes);
  if (!isRecord(value)) return write(hashes, canonicalJson(value));
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  write(hashes, '{');
  for (const [index, key] of keys.sort().entries()) {
    write(hashes, `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
    const own = also?.get(key);
    writeCanonical(own ? [...hashes, own] : hashes, value[key]);
  }
  write(hashes, '}');
}

const edgeInKeyOrder = ({ direct, kind, line, phase, to }: Edge): Edge => ({ direct, kind, line, phase, to });

function withEdgesInKeyOrder(user: { uses: Edge[] }): object {
  return { ...user, uses: user.uses.map(edgeInKeyOrder) };
}

/** Of a normalized input. */
export function identitiesOf(input: PlannerInput): Plan['identities'] {
  const [whole, catalog] = [createHash('sha256'), createHash('sha256')];
  const marked = {
    ...input,
    graph: { ...input.graph, nodes: new LongList(input.graph.nodes, withEdgesInKeyOrder) },
    catalog: { ...input.catalog, checks: new LongList(input.catalog.checks, withEdgesInKeyOrder) },
    assessments: new LongList(input.assessments),
  };
  writeCanonical([whole], marked, new Map([['catalog', catalog]]));
  return {
    change: identityOf(input.change),
    input: whole.digest('hex'),
    catalog: catalog.digest('hex'),
    policy: identityOf(input.policy),
    providers: identityOf(input.providers),
  };
}

function checkInKeyOrder(check: (SelectedCheck | SkippedCheck) & Partial<Pick<SelectedCheck, 'chain'>>): object {
  const { boundaries, completeness, id, path, reasons, suite, type } = check;
  const chain = check.chain?.map(({ kind, label, line, node, omitted }) => ({ kind, label, line, node, omitted }));
  const providers = 'providers' in check ? check.providers : undefined;
  return { boundaries, chain, completeness, id, path, providers, reasons, suite, type };
}

/** As `sealed` does. */
export function sealedPlan(body: Omit<Plan, 'id'>): Plan {
  const hash = createHash('sha256');
  const [selected, skipped] = [
    new LongList(body.selected, checkInKeyOrder),
    new LongList(body.skipped, checkInKeyOrder),
  ];
  writeCanonical([hash], { ...body, selected, skipped });
  return { ...body, id: hash.digest('hex') };
}
