// Runs the regular expression that picomatch makes of a glob, without backtracking. It visits each pair of a state and
// an offset once, where the built-in engine would take years over `*a*a*a*a*a*a*a*a*a*b`.
import { ensure } from '../collections.js';

type State =
  | { kind: 'end' }
  | { kind: 'fork'; ways: State[] }
  /** One character, or an anchor. `pattern` is sticky. */
  | { kind: 'step'; pattern: RegExp; next: State }
  | { kind: 'look'; ahead: State; isWanted: boolean; next: State };

/** A part of the expression, as the state that it makes in front of what follows it. */
type Part = (next: State) => State;

const TOKEN = /\(\?[:=!]|\[(?:\\.|[^\]\\])*\]|\\.|(?:[*+?]|\{1,2\}|\{0,1\})\??|./gs;
const QUANTIFIER = /^([*+?]|\{1,2\}|\{0,1\})\??$/;
/** Lookbehinds, names and back references, which picomatch hands on as they are written. */
const UNSUPPORTED = /^(\?|\\[\dckux])/;
const END: State = { kind: 'end' };

function repeated(part: Part, quantifier: string): Part {
  return (next) => {
    if (quantifier === '?' || quantifier === '{0,1}') return { kind: 'fork', ways: [part(next), next] };
    if (quantifier === '{1,2}') return part(repeated(part, '?')(next));
    const ways = [next];
    const loop: State = { kind: 'fork', ways };
    const body = part(loop);
    ways.push(body);
    return quantifier === '+' ? body : loop;
  };
}

function group(opener: string, inner: Part): Part {
  if (opener !== '(?=' && opener !== '(?!') return inner;
  return (next) => ({ kind: 'look', ahead: inner(END), isWanted: opener === '(?=', next });
}

/** Takes tokens from the end of the list, through the bracket that closes the current group. */
function alternatives(tokens: string[]): Part {
  const branches: Part[][] = [[]];
  for (let token = tokens.pop(); token !== undefined && token !== ')'; token = tokens.pop()) {
    if (token === '|') {
      branches.push([]);
      continue;
    }
    if (UNSUPPORTED.test(token)) throw new SyntaxError(`${token} has no meaning in a glob`);
    const pattern = token.startsWith('(') ? undefined : new RegExp(token, 'sy');
    const part: Part = pattern ? (next) => ({ kind: 'step', pattern, next }) : group(token, alternatives(tokens));
    const quantifier = QUANTIFIER.exec(tokens.at(-1) ?? '')?.[1];
    if (quantifier) tokens.pop();
    branches.at(-1)?.push(quantifier ? repeated(part, quantifier) : part);
  }
  return (next) => ({
    kind: 'fork',
    ways: branches.map((parts) => parts.reduceRight((after, part) => part(after), next)),
  });
}

function matches(start: State, text: string): boolean {
  const looks = new Map<State, boolean[]>();
  const isAhead = (state: State, at: number): boolean => (ensure(looks, state, () => [])[at] ??= reachesEnd(state, at));

  function reachesEnd(first: State, from: number): boolean {
    let here = new Set([first]);
    for (let at = from; here.size > 0; at++) {
      const after = new Set<State>();
      for (const state of here) {
        if (state.kind === 'end') return true;
        if (state.kind === 'fork') for (const way of state.ways) here.add(way);
        if (state.kind === 'look' && isAhead(state.ahead, at) === state.isWanted) here.add(state.next);
        if (state.kind !== 'step') continue;
        state.pattern.lastIndex = at;
        if (state.pattern.test(text)) (state.pattern.lastIndex === at ? here : after).add(state.next);
      }
      here = after;
    }
    return false;
  }

  return reachesEnd(start, 0);
}

/** For an expression that begins with `^`. Throws for syntax that no glob stands for. */
export function steadyTest({ source }: RegExp): (text: string) => boolean {
  const start = alternatives(source.match(TOKEN)?.reverse() ?? [])(END);
  return (text) => matches(start, text);
}
