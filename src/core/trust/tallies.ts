// Evidence counts for what it tested: each class has one tally for its code, and one for its prose.
import type { TrustClass } from './classes.js';

export const SUBJECTS = ['code', 'prose'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** An edit of a test, a fixture, comments alone or a file that reaches no test needs the trust that code does, and earns none. */
export type PathKind = (path: string) => Subject | 'test' | 'untested';

export interface TouchedTally {
  trustClass: TrustClass;
  subject: Subject;
  /** The paths by which a trial would count for it. */
  paths: string[];
}

export function tallyId(definition: string, subject: Subject): string {
  return `${definition}#${subject}`;
}

export function isOfCode(tally: string): boolean {
  return tally.endsWith('#code');
}

/** The tallies that must be ready for a change of `paths` to skip. */
export function talliesOf(classes: readonly TrustClass[], paths: readonly string[], kindOf: PathKind): TouchedTally[] {
  return classes.flatMap((trustClass) => {
    const held = paths.filter(trustClass.holds);
    return SUBJECTS.flatMap((subject) => {
      const needing = held.filter((path) => (kindOf(path) === 'prose') === (subject === 'prose'));
      return needing.length > 0
        ? { trustClass, subject, paths: needing.filter((path) => kindOf(path) === subject) }
        : [];
    });
  });
}
