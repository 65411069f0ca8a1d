// What `alibi doctor` reports. docs/doctor.md describes it.

export const DOCTOR_SCHEMA = 'alibi.doctor/1';

/** Needless work. It is for ranking: where two findings force the same check, each counts it. */
export interface Cost {
  /** Runs of checks, over the recent commits, that those commits' changes did not reach. */
  runs: number;
  /** The recent commits that paid. */
  commits: number;
  /** How many of today's checks it can force. */
  checks: number;
}

/** What replanning the recent commits with an entry saved. */
export interface Gain {
  runs: number;
  commits: number;
  /** It saves nothing alone, and this is what it adds to the other entries. */
  together?: boolean;
}

export interface Fix {
  advice: string;
  /** The file that `entry` belongs in. */
  file?: string;
  /** To merge into that file: list items are added, and any other value, or a rule of the same id, is replaced. */
  entry?: string;
  /** What must be true for the entry to be safe, and Alibi cannot know. */
  confirm?: string;
}

export interface Finding {
  code: string;
  /** A fault makes Alibi or its gate do the wrong thing. Advice would make it save more. */
  severity: 'fault' | 'advice';
  area: 'config' | 'workflow' | 'cost' | 'footprints' | 'readiness';
  title: string;
  paths?: string[];
  details?: string[];
  cost?: Cost;
  gain?: Gain;
  fix: Fix;
}

export interface Diagnosis {
  schema: typeof DOCTOR_SCHEMA;
  /** How many commits the costs were counted over. */
  recentCommits: number;
  /** With no commit to replan, gains were measured on this many edits of one file each. */
  supposedEdits?: number;
  /** Of all the entries that have one, and how many check runs there are without them. */
  gain?: Gain & { of: number };
  /** How many entries are left out, since no gain was measured. */
  dropped: number;
  /** Faults, then gains and costs from the highest down, then other advice. */
  findings: Finding[];
}

const NO_COST: Cost = { runs: 0, commits: 0, checks: 0 };

export function ranked<T extends Finding>(findings: readonly T[]): T[] {
  const tier = ({ severity, area }: Finding): number => (severity === 'fault' ? 0 : area === 'cost' ? 1 : 2);
  return findings.toSorted((a, b) => {
    const [first, second] = [a.cost ?? NO_COST, b.cost ?? NO_COST];
    const gain = (b.gain?.runs ?? 0) - (a.gain?.runs ?? 0);
    return tier(a) - tier(b) || gain || second.runs - first.runs || second.checks - first.checks;
  });
}
