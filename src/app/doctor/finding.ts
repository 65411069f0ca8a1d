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
  area: 'config' | 'workflow' | 'cost' | 'readiness';
  title: string;
  paths?: string[];
  details?: string[];
  cost?: Cost;
  fix: Fix;
}

export interface Diagnosis {
  schema: typeof DOCTOR_SCHEMA;
  /** How many commits the costs were counted over. */
  recentCommits: number;
  /** Faults, then costs from the highest down, then other advice. */
  findings: Finding[];
}

const NO_COST: Cost = { runs: 0, commits: 0, checks: 0 };

export function ranked(findings: readonly Finding[]): Finding[] {
  const tier = ({ severity, area }: Finding): number => (severity === 'fault' ? 0 : area === 'cost' ? 1 : 2);
  return findings.toSorted((a, b) => {
    const [first, second] = [a.cost ?? NO_COST, b.cost ?? NO_COST];
    return tier(a) - tier(b) || second.runs - first.runs || second.checks - first.checks;
  });
}
