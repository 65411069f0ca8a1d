import type { Tree } from '../../git/tree.js';

/** Windows adds these to a command's name. */
const ENDINGS = ['', '.bat', '.cmd', '.exe'];

/**
 * The tracked files that a command may start, since a build may install one and a test may put its folder on the PATH.
 * Neither a shebang nor a mode is asked for: a shell runs a script that has none, and installers set the mode.
 */
export function scriptsNamed(tree: Tree, command: string): string[] {
  return ENDINGS.flatMap((ending) => tree.named(command + ending)).filter((path) =>
    tree.isFile(tree.follow(path).path),
  );
}
