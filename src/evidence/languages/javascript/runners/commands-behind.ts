import { ensure, memoizedBy } from '../../../../util/collections.js';
import { commandsOf, shellLine, type Command } from '../../../../util/shell/commands.js';
import type { Tree } from '../../../../git/tree.js';
import { CommandFinder } from '../../../workflows/commands.js';
import type { Workspace } from '../resolve/workspace.js';

/** Each package of a workspace asks about the same scripts of its root. */
const findersIn = memoizedBy<Workspace, Map<string, CommandFinder>>(() => new Map());

/** `commands`, and those of the shell scripts and task files that they run: as written, and with package scripts written out. */
export function commandsBehind(
  tree: Tree,
  workspace: Workspace,
  commands: readonly Command[],
  folder: string,
): Command[] {
  const line = commands.map(({ words }) => shellLine(words)).join('\n');
  const finder = ensure(findersIn(workspace), `${folder}\0${line}`, () =>
    new CommandFinder(tree, workspace).line(line, [folder]),
  );
  const hidden = finder.found.filter(({ file, words }) => file !== undefined && words[0] !== ':');
  return [
    ...commands,
    ...finder.written.flatMap(commandsOf).filter(({ words }) => words[0] !== ':'),
    ...hidden.map(({ words }) => ({ env: {}, words })),
  ];
}
