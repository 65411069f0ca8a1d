// Sorts a plan's selected checks by what brought them in: the place that their chains share.
import { compareText, groupBy } from '../../util/collections.js';
import { countRows } from './counts.js';
import { isFileNode, type Boundary, type CheckType } from './input.js';
import {
  isSufficient,
  type ChainStep,
  type Counts,
  type Plan,
  type SelectedCheck,
  type SelectionCode,
} from './plan.js';

/** How a change comes to many checks. `direct` chains share only the changed file; with `settings`, that file sets them up. */
type Route =
  'pattern' | 'assumed' | 'declared' | 'data' | 'inputs' | 'setup' | 'settings' | 'index' | 'shared' | 'direct';

export interface Cause {
  kind: Route | 'seen' | Exclude<SelectionCode, 'reached'>;
  /** Absent where no place is to blame, as for a rule. */
  place?: ChainStep;
  /** What the place does: "names src/*". */
  detail?: string;
}

export interface CauseGroup extends Cause {
  checks: SelectedCheck[];
}

const INDEX_FILE = /(^|\/)(index\.\w+|__init__\.py|(mod|lib|prelude)\.rs)$/;
const BY_PATTERN = /^(names|reads|lists|loads|embeds|may \w+|may refer to)$/;
const SETS_UP = ['is set up by', 'is configured by', 'is started by', 'runs with', 'runs the hooks of'];

export function causeKey({ kind, place }: Cause): string {
  return `${kind} ${place?.node ?? ''}${kind === 'seen' ? `:${place?.line}` : ''}`;
}

const wholeOf = ({ node, label }: ChainStep): ChainStep => ({ node, label });

/** The first step that takes in many files at once. */
function wideStep(chain: readonly ChainStep[], boundaries: ReadonlyMap<string, Boundary[]>): Cause | undefined {
  for (const [index, place] of chain.entries()) {
    const [before, { node, kind = '', line }] = [chain[index - 1], place];
    if (!before) continue;
    if (kind === 'may reach') {
      const detail = boundaries.get(node)?.find((boundary) => boundary.line === line)?.detail;
      return { kind: 'assumed', place, detail: detail?.replace(/; assumed to .*/s, '') };
    }
    if (kind === 'is declared to reach') return { kind: 'declared', place, detail: `${kind} ${before.label}` };
    if (node.startsWith('//unclaimed/') || (kind === 'may read' && !isFileNode(node)))
      return { kind: 'data', place: chain[0] };
    if (node.startsWith('//inputs/')) return { kind: 'inputs', place };
    if (isFileNode(node) && !isFileNode(before.node) && BY_PATTERN.test(kind))
      return { kind: 'pattern', place, detail: `${kind} ${before.label ?? before.node}` };
  }
  return undefined;
}

/** The last file before the chain enters what a runner loads for every test. */
function setupStep(chain: readonly ChainStep[]): Cause | undefined {
  const at = chain.findIndex(
    ({ node, kind = '' }) => SETS_UP.includes(kind) || (kind === 'loads' && !isFileNode(node)),
  );
  const place = chain.slice(0, Math.max(at, 0)).findLast(({ node }) => isFileNode(node));
  return place && { kind: place === chain[0] ? 'settings' : 'setup', place: wholeOf(place) };
}

/** For chains from one changed file: the step that at least half of them pass, then the same for the rest. */
function sharedSteps(checks: SelectedCheck[]): CauseGroup[] {
  const [first] = checks[0]?.chain ?? [];
  if (!first) return [];
  const passes = checks.flatMap((check) => check.chain?.slice(1).map((step) => ({ check, step })) ?? []);
  const scoreOf = (node: string, { length }: unknown[]): number => 2 * length + Number(INDEX_FILE.test(node));
  // Among equals, the last step is where the chains part.
  const [, most = []] =
    [...groupBy(passes, ({ step }) => step.node)]
      .filter(([, [pass]]) => pass?.step.omitted === undefined)
      .sort((a, b) => scoreOf(...a) - scoreOf(...b))
      .at(-1) ?? [];
  const step = most[0]?.step;
  if (!step || most.length < Math.max(2, checks.length / 2)) return [{ kind: 'direct', place: first, checks }];
  // What many checks use by no file of theirs is a command, a step or the like.
  const isSetup = !isFileNode(step.node) && most[0]?.check.chain?.at(-1) === step;
  const through = new Set(most.map(({ check }) => check));
  return [
    {
      kind: isSetup ? 'setup' : INDEX_FILE.test(step.node) ? 'index' : 'shared',
      place: wholeOf(step),
      checks: [...through],
    },
    ...sharedSteps(checks.filter((check) => !through.has(check))),
  ];
}

/** Each selected check is in one group, by its first reason and its shortest chain. The largest group comes first. */
export function selectionCauses({ selected, boundaries }: Pick<Plan, 'selected' | 'boundaries'>): CauseGroup[] {
  const byPath = groupBy(boundaries, ({ path }) => path);
  const open = new Map(boundaries.filter(({ state }) => state === 'open').map((boundary) => [boundary.id, boundary]));
  const causeOf = ({
    reasons: [reason],
    chain = [],
    boundaries: cited = [],
    seen,
  }: SelectedCheck): Cause | undefined => {
    if (seen && reason?.code === 'reached')
      return { kind: 'seen', place: { node: seen.path, line: seen.line }, detail: seen.detail };
    if (!reason || reason.code === 'reached') return wideStep(chain, byPath) ?? setupStep(chain);
    const [boundary] = reason.code === 'open-boundary' ? cited.flatMap((id) => open.get(id) ?? []) : [];
    if (!boundary) return { kind: reason.code };
    return { kind: reason.code, place: { node: boundary.path, line: boundary.line }, detail: boundary.detail };
  };
  const sorted = groupBy(
    selected.map((check) => ({ check, cause: causeOf(check) })),
    ({ check, cause }) => (cause ? causeKey(cause) : `from ${check.chain?.[0]?.node}`),
  );
  const groups = [...sorted.values()].flatMap((alike) => {
    const [cause, checks] = [alike[0]?.cause, alike.map(({ check }) => check)];
    // Tests may come to one edit in different ways.
    if (cause?.kind === 'seen' && alike.some((each) => each.cause?.detail !== cause.detail))
      return [{ ...cause, detail: undefined, checks }];
    return cause ? [{ ...cause, checks }] : sharedSteps(checks);
  });
  // Chains from several changed files may share a step.
  return [...groupBy(groups, causeKey).values()]
    .flatMap((alike) => alike.slice(0, 1).map((first) => ({ ...first, checks: alike.flatMap(({ checks }) => checks) })))
    .sort((a, b) => b.checks.length - a.checks.length || compareText(causeKey(a), causeKey(b)));
}

/** For a plan that is not full, yet selects over half of its first type of check: that type, and its causes. */
export function largeSelection(
  plan: Pick<Plan, 'state' | 'counts' | 'selected' | 'boundaries'>,
): (Counts & { type: CheckType; causes: CauseGroup[] }) | undefined {
  const [row] = countRows(plan);
  if (!row || !isSufficient(plan.state) || row.selected <= row.skipped) return undefined;
  const selected = plan.selected.filter(({ type }) => type === row.type);
  return { ...row, causes: selectionCauses({ ...plan, selected }) };
}
