// What statements write to, and how a file treats its variables and members.
import { keywordOf, type Statement } from '../syntax/statements.js';
import type { Token } from '../syntax/tokens.js';
import { isName } from '../syntax/validate-expressions.js';
import { assignmentOf, chainAt, flatten, inside, onlyChain, statementsOf, targetsOf } from './syntax.js';

export interface Write {
  /** The object or variable, as far as it is named. Empty for `globals()`. */
  target: string[];
  /** That is the whole target, which gets a new value. */
  isBinding: boolean;
  /** It holds no result of a call, or only adds an item to a list. */
  isLiteral: boolean;
  /** The first name of the value, where that is nothing but names. */
  source?: string;
}

const ADDS = /^(add|append|appendleft|extend|insert|put|register|set|setdefault|update)$/;
const TESTS = /^((el)?if|while|or|get|(get|has)attr|setdefault)$/;

function walk(
  statements: readonly Statement[],
  visit: (statement: Statement, parent?: Statement) => void,
  parent?: Statement,
): void {
  for (const statement of statements) {
    visit(statement, parent);
    if (statement.block) walk(statement.block, visit, statement);
  }
}

/** The members that stand in a condition, or where their absence is caught. */
export function membersTestedIn(statements: readonly Statement[]): Set<string> {
  const tested = new Set<string>();
  walk(statements, (statement, parent) => {
    const tokens = flatten(statement.tokens);
    const isTried = parent && keywordOf(parent) === 'try' && parent.block?.[0] === statement;
    if (!isTried && !tokens.some(({ type, text }) => type === 'word' && TESTS.test(text))) return;
    for (const [at, token] of tokens.entries()) {
      if (tokens[at - 1]?.text === '.') tested.add(token.text);
      else if (token.type === 'string' && typeof token.parts[0] === 'string') tested.add(token.parts[0]);
    }
  });
  return tested;
}

export class Habits {
  readonly tested: ReadonlySet<string>;
  /** The names whose last item is taken off again. */
  readonly stacks = new Set<string>();
  /** The members that may hold one object for many instances. */
  readonly sharedMembers = new Set<string>();
  /** The variables of classes that may hold a class or a function. */
  readonly classVariables = new Set<string>();

  constructor(statements: readonly Statement[]) {
    this.tested = membersTestedIn(statements);
    const topLevel = new Set(
      statementsOf(statements).flatMap((each) => targetsOf(each).map((target) => target[0]?.text)),
    );
    walk(statements, (statement, parent) => {
      const { tokens } = statement;
      if (tokens.at(-2)?.text === 'pop' && inside(tokens.at(-1)).length === 0)
        this.stacks.add(chainAt(tokens)[0] ?? '');
      const { targets = [], value = [] } = assignmentOf(statement) ?? {};
      const isInClass = parent !== undefined && keywordOf(parent) === 'class';
      if (isInClass && value.some((token) => token.type === 'group' || isName(token)))
        this.classVariables.add(tokens[0]?.text ?? '');
      const isOfClass = isInClass && value.some(({ type }) => type === 'group');
      if (isOfClass || value.some(({ text }) => topLevel.has(text)))
        for (const target of targets) this.sharedMembers.add(target.at(-1)?.text ?? '');
    });
  }
}

function calledWrites(tokens: readonly Token[], found: Write[]): void {
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'group') continue;
    calledWrites(token.tokens, found);
    const callee = token.text === '(' ? (tokens[at - 1]?.text ?? '') : '';
    if (ADDS.test(callee)) {
      let start = at - 1;
      while (tokens[start - 1]?.text === '.' && tokens[start - 2]?.type === 'word') start -= 2;
      const target = chainAt(tokens, start).slice(0, -1);
      if (target.length > 0 && tokens[start - 1]?.text !== '.')
        found.push({ target, isBinding: false, isLiteral: callee === 'append' });
    } else if (callee === 'setattr' || callee === '__setattr__') {
      const name = token.tokens.find((each) => each.type === 'string')?.parts[0];
      found.push({
        target: [...chainAt(token.tokens), typeof name === 'string' ? name : '__dict__'],
        isBinding: true,
        isLiteral: false,
      });
    }
  }
}

/** `type(self).x` is `cls.x`, and `globals()[x]` has no name. */
function targetOf(tokens: readonly Token[]): string[] {
  if (tokens[1]?.text !== '(') return chainAt(tokens);
  return tokens[0]?.text === 'type'
    ? ['cls', ...chainAt(tokens, 3)]
    : tokens[0]?.text === 'globals'
      ? []
      : chainAt(tokens);
}

/** What a function writes to, without what it puts back in a `finally`. */
export function writesOf(block: readonly Statement[]): Write[] {
  const statements = statementsOf(block);
  const lasts = statements.flatMap((each) => (keywordOf(each) === 'finally' ? (each.block ?? []) : []));
  const restored = new Set(
    lasts
      .flatMap((each) => (onlyChain(assignmentOf(each)?.value ?? [])?.length === 1 ? targetsOf(each) : []))
      .map((target) => onlyChain(target)?.join()),
  );
  const found: Write[] = [];
  for (const statement of statements) {
    const isLiteral = !flatten(assignmentOf(statement)?.value ?? statement.tokens).some(({ type }) => type === 'word');
    const source = onlyChain(assignmentOf(statement)?.value ?? [])?.[0];
    for (const target of keywordOf(statement) === 'del' ? [] : targetsOf(statement))
      found.push({ target: targetOf(target), isBinding: onlyChain(target) !== undefined, isLiteral, source });
    calledWrites(statement.tokens, found);
  }
  return found.filter(({ target }) => !restored.has(target.join()));
}
