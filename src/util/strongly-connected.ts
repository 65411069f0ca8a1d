interface Visit {
  index: number;
  /** The lowest index that is known to be reachable, among nodes that are still on the stack. */
  low: number;
  isOnStack: boolean;
}

/** Tarjan's strongly connected components, each after those that it leads to. A loop, since import chains can be deep. */
export function stronglyConnected<T>(starts: Iterable<T>, next: (node: T) => Iterable<T>): T[][] {
  const visits = new Map<T, Visit>();
  const stack: { node: T; visit: Visit }[] = [];
  const path: { visit: Visit; depth: number; rest: Iterator<T> }[] = [];
  const components: T[][] = [];
  const enter = (node: T): void => {
    const visit = { index: visits.size, low: visits.size, isOnStack: true };
    visits.set(node, visit);
    path.push({ visit, depth: stack.push({ node, visit }) - 1, rest: next(node)[Symbol.iterator]() });
  };

  for (const start of starts) {
    if (!visits.has(start)) enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const { visit, depth, rest } = top;
      const step = rest.next();
      if (!step.done) {
        const seen = visits.get(step.value);
        if (!seen) enter(step.value);
        else if (seen.isOnStack) visit.low = Math.min(visit.low, seen.index);
        continue;
      }
      path.pop();
      const parent = path.at(-1)?.visit;
      if (parent) parent.low = Math.min(parent.low, visit.low);
      if (visit.low < visit.index) continue;
      const members = stack.splice(depth);
      for (const member of members) member.visit.isOnStack = false;
      components.push(members.map(({ node }) => node));
    }
  }
  return components;
}
