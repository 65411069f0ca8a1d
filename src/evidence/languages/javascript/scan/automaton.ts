// Most of a script is names, blanks and operators, of which the scanner needs only what they say of the next token.
// A table of transitions passes over those with one lookup a byte, and stops where something must be read.
import { CLOSE_BRACKET, DOT, EQUALS, GREATER, IS_WORD, NEWLINE } from './cursor.js';
import { WORDS, type Role } from './words.js';

// What the last token says of the next one. These are also the automaton's first states.
export const EXPRESSION = 0;
export const VALUE = 1;
export const PROPERTY = 2;
export const CONTROL = 3;
export const TYPEOF = 4;
export const AMBIGUOUS = 5;

/** In place of a next state: the byte, or the word before it, is the scanner's to read. */
export const STOP = 0xffff;

const BYTES = 256;
const STOPS = new Set(Buffer.from('\0\n\'"`/\\<(){}+-!'));
const [HASH, ZERO, UNDERSCORE] = ['#'.charCodeAt(0), '0'.charCodeAt(0), '_'.charCodeAt(0)];

/** What a word says of the next token, when it needs no closer look. */
function contextAfter(role: Role, before: number): number | undefined {
  const unlessProperty = (context: number): number => (before === PROPERTY ? VALUE : context);
  if (role === 'typeof') return unlessProperty(TYPEOF);
  if (role === 'control') return unlessProperty(CONTROL);
  // `for await (` is still a loop's head.
  if (role === 'contextual') return unlessProperty(before === CONTROL ? CONTROL : AMBIGUOUS);
  return role === 'operator' ? unlessProperty(EXPRESSION) : undefined;
}

const letters = Object.values(WORDS).flat().join('').length;
/** A word's meaning depends on these. After any other context it means what it does at the start of an expression. */
const WORD_CONTEXTS = [EXPRESSION, PROPERTY, CONTROL, TYPEOF];

/** The next state, at `state << 8 | byte`. */
export const TRANSITIONS = new Uint16Array((letters + 4) * WORD_CONTEXTS.length * BYTES);
/** By state: the context there or, at the end of a word that has a role, the context before that word. */
export const CONTEXTS: number[] = [EXPRESSION, VALUE, PROPERTY, CONTROL, TYPEOF, AMBIGUOUS];
/** By state: the role of the word that ends there, if the scanner must see to it. */
export const ROLES: (Role | undefined)[] = CONTEXTS.map(() => undefined);

const rowOf = (state: number): Uint16Array => TRANSITIONS.subarray(state * BYTES, (state + 1) * BYTES);

function addState(context: number): number {
  ROLES.push(undefined);
  return CONTEXTS.push(context) - 1;
}

const IN_NAME = addState(VALUE);
const IN_INTEGER = addState(VALUE);
const AFTER_EQUALS = addState(EXPRESSION);
const AFTER_DOT = addState(PROPERTY);
const AFTER_DOTS = addState(EXPRESSION);

function addTokens(): void {
  const tokens = Uint16Array.from({ length: BYTES }, (_, byte) =>
    IS_WORD[byte] ? IN_NAME : byte >= 128 || STOPS.has(byte) ? STOP : EXPRESSION,
  );
  tokens.fill(IN_INTEGER, ZERO, ZERO + 10);
  tokens[HASH] = PROPERTY;
  tokens[CLOSE_BRACKET] = VALUE;
  tokens[EQUALS] = AFTER_EQUALS;
  tokens[DOT] = AFTER_DOT;
  // After type arguments a slash divides; after a comparison it starts a regular expression.
  tokens[GREATER] = AMBIGUOUS;
  CONTEXTS.forEach((context, state) => {
    rowOf(state).set(tokens);
    rowOf(state).fill(context, 1, 33)[NEWLINE] = STOP;
  });
  rowOf(IN_NAME).fill(IN_NAME, ZERO, ZERO + 10);
  // The dot of `1.` comes before no property.
  rowOf(IN_INTEGER)[DOT] = IN_NAME;
  rowOf(IN_INTEGER)[UNDERSCORE] = IN_INTEGER;
  rowOf(AFTER_EQUALS)[GREATER] = EXPRESSION;
  rowOf(AFTER_DOT)[DOT] = rowOf(AFTER_DOTS)[DOT] = AFTER_DOTS;
}

/** Spells a word out from `start`, through states that are mere names until the last. */
function addWord(start: number, word: string, role: Role): void {
  let state = start;
  for (let index = 0; index < word.length; index++) {
    const at = state * BYTES + word.charCodeAt(index);
    if (TRANSITIONS[at] === IN_NAME) {
      TRANSITIONS[at] = addState(VALUE);
      TRANSITIONS.copyWithin((CONTEXTS.length - 1) * BYTES, IN_NAME * BYTES, (IN_NAME + 1) * BYTES);
    }
    state = TRANSITIONS[at] ?? STOP;
  }
  const after = contextAfter(role, start);
  CONTEXTS[state] = after ?? start;
  if (after === undefined) ROLES[state] = role;
  const row = rowOf(state);
  for (const [from, to] of NOT_WORD) {
    if (after === undefined) row.fill(STOP, from, to);
    else row.set(rowOf(after).subarray(from, to), from);
  }
}

/** The runs of bytes for which `isWord` is the answer of `IS_WORD`, each up to but not including its end. */
function runs(isWord: number): [number, number][] {
  const found: [number, number][] = [];
  for (let from = IS_WORD.indexOf(isWord); from >= 0;) {
    const to = IS_WORD.indexOf(1 - isWord, from);
    found.push([from, to < 0 ? BYTES : to]);
    from = to < 0 ? to : IS_WORD.indexOf(isWord, to);
  }
  return found;
}

const NOT_WORD = runs(0);

function addWords(): void {
  for (const start of WORD_CONTEXTS)
    for (const role of Object.keys(WORDS) as Role[]) for (const word of WORDS[role]) addWord(start, word, role);
  for (const state of [VALUE, AMBIGUOUS, AFTER_EQUALS, AFTER_DOT, AFTER_DOTS]) {
    const like = rowOf(state === AFTER_DOT ? PROPERTY : EXPRESSION);
    for (const [from, to] of runs(1)) rowOf(state).set(like.subarray(from, to), from);
  }
}

addTokens();
addWords();
