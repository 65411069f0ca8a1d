// For an analysis of one file that also looks at others. It is done again only when something that it asked has changed.

/** The only way in which the work may learn about its world. Equal keys mean the same question. */
export type Ask<World> = <T>(key: string, question: (world: World) => T, facets?: (answer: T) => unknown) => T;

/** Whether a world gives the answer that was given before. */
type Probe<World> = (world: World) => boolean;

/** Lists are the same when their items are. Anything else must be the very same thing. */
function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}

// Made apart from the work, so that a probe keeps no old world alive.
function probeOf<World, T>(question: (world: World) => T, facets: (answer: T) => unknown, answer: T): Probe<World> {
  const expected = facets(answer);
  return (world) => isSame(facets(question(world)), expected);
}

const itself = (answer: unknown): unknown => answer;

/**
 * Results by subject: an object that stands for one blob at one path, and lives as long as that is in the tree.
 * Nobody may change a result.
 */
export class Reuse<World, Result> {
  private readonly kept = new WeakMap<object, { probes: Probe<World>[]; result: Result }>();

  of(subject: object, world: World, work: (ask: Ask<World>) => Result): Result {
    const earlier = this.kept.get(subject);
    if (earlier?.probes.every((probe) => probe(world))) return earlier.result;
    const answers = new Map<string, unknown>();
    const probes: Probe<World>[] = [];
    const result = work(<T>(key: string, question: (world: World) => T, facets: (answer: T) => unknown = itself): T => {
      if (answers.has(key)) return answers.get(key) as T;
      const answer = question(world);
      answers.set(key, answer);
      probes.push(probeOf(question, facets, answer));
      return answer;
    });
    this.kept.set(subject, { probes, result });
    return result;
  }
}
