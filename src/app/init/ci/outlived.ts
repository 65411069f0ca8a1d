// The commands of a script whose failure need not be the script's.
import { commandsFrom, type Command } from '../../../util/shell/commands.js';
import { shellTokens, type ShellToken } from '../../../util/shell/words.js';

/** The script, or a part of it in brackets or braces. */
interface Group {
  all: string[][];
  /** Those of the list of `&&` and `||` that is being read. */
  list: string[][];
  /** Those before its last `||`, unless what follows that fails in turn. */
  caught: string[][];
}

const newGroup = (): Group => ({ all: [], list: [], caught: [] });

const FAILS = /^(false|(exit|return)( (?!0$).*)?)$/;
const ENDS_WELL = /^(break|(exit|return) 0)$/;
const ASKS = /^((then|else|do) )?(if|elif|while|until|!) /;

function outlivedIn(tokens: readonly ShellToken[]): Set<string[]> {
  const outlived = new Set<string[]>();
  const add = (commands: readonly string[][]): void => commands.forEach((words) => outlived.add(words));
  const outer: Group[] = [];
  let [group, operator, goesOn] = [newGroup(), '', false];
  const open = (): void => {
    outer.push(group);
    group = newGroup();
  };
  const close = (): void => {
    const { all, caught } = group;
    add(caught);
    group = outer.pop() ?? newGroup();
    group.all = group.all.concat(all);
    group.list = group.list.concat(all);
  };
  for (const token of tokens) {
    if (token === '(') open();
    else if (token === ')' || token[0] === '}') close();
    else if (typeof token !== 'string') {
      if (token[0] === '{') open();
      const line = token.join(' ').replace(/^\{ /, '');
      if (FAILS.test(line)) for (const each of [...outer, group]) each.caught = [];
      if (operator === '&&' && ENDS_WELL.test(line)) add(group.list);
      if (/^set [+-](\w*e|o errexit)/.test(line)) goesOn = line.startsWith('set +');
      if (goesOn || ASKS.test(line)) outlived.add(token);
      group.all.push(token);
      group.list.push(token);
    } else if (token === '||') {
      add(group.caught);
      group.caught = [...group.list];
    } else if (token === '\n' && operator) continue;
    else if (/^[\n;&]$/.test(token)) {
      add(group.caught);
      [group.list, group.caught] = [[], []];
    }
    operator = token === '&&' || token === '||' || token === '|' ? token : '';
  }
  for (const { caught } of [...outer, group]) add(caught);
  return outlived;
}

/** As `commandsOf` gives them. */
export function commandsWithFate(script: string): (Command & { isOutlived: boolean })[] {
  const tokens = shellTokens(script);
  const outlived = outlivedIn(tokens);
  return tokens.flatMap((words) =>
    typeof words === 'string'
      ? []
      : commandsFrom([words]).map((command) => Object.assign(command, { isOutlived: outlived.has(words) })),
  );
}
