// A regular expression cannot be stopped once it runs, so its work is estimated from its text, generously.
import { MAX_REGEXP_BACKTRACKING } from '../limits.js';

/** An escape, a class, a group's opening, a repeat, or any other character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\??|(?:[*+?]|\{\d+,?\d*\})\??|./gs;

/** The ways in which a group can match at one place. */
interface Ways {
  ofEarlierAlternatives: number;
  beforeLastTerm: number;
  ofLastTerm: number;
}

const opened = (ofEarlierAlternatives = 0): Ways => ({ ofEarlierAlternatives, beforeLastTerm: 1, ofLastTerm: 1 });
const totalOf = (ways: Ways): number => ways.ofEarlierAlternatives + ways.beforeLastTerm * ways.ofLastTerm;

export function mayBacktrackTooFar({ source }: RegExp, { length }: string): boolean {
  const outer: Ways[] = [];
  let group = opened();
  for (const [token] of source.matchAll(TOKEN)) {
    if (token.startsWith('(')) {
      outer.push(group);
      group = opened();
    } else if (token === '|') group = opened(totalOf(group));
    else if (token.startsWith('?')) group.ofLastTerm++;
    else if (/^[*+]|^\{\d/.test(token)) {
      const turns = length + Number(/\d+/.exec(token)?.[0] ?? 1);
      group.ofLastTerm = turns * group.ofLastTerm ** turns;
    } else {
      const ways = token === ')' ? totalOf(group) : 1;
      if (token === ')') group = outer.pop() ?? opened();
      group.beforeLastTerm *= group.ofLastTerm;
      group.ofLastTerm = ways;
    }
  }
  return totalOf(group) * (length + 1) > MAX_REGEXP_BACKTRACKING;
}
