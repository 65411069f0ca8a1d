import { unlessThrown, UserError } from '../util/errors.js';
import { Git } from './git.js';

const MOST_DIRTY = 50;

/** What a job needs to know of the files that it runs on. Where git cannot tell, the answers are undefined. */
export interface Checkout {
  root: string;
  commit: string | undefined;
  /** Some of the tracked files that differ from the commit; undefined when there are none. */
  dirtyFiles: () => Promise<string[] | undefined>;
}

export async function inspectCheckout(folder: string): Promise<Checkout> {
  const git = await unlessThrown(UserError, Git.open(folder));
  const dirtyFiles = async (): Promise<string[] | undefined> => {
    const status =
      git &&
      (await unlessThrown(
        UserError,
        git.output(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']),
      ));
    return status
      ? status
          .split('\0')
          .slice(0, -1)
          .slice(0, MOST_DIRTY)
          .map((line) => line.slice(3))
      : undefined;
  };
  return {
    root: git?.root ?? folder,
    commit: git && (await unlessThrown(UserError, git.text(['rev-parse', '--verify', 'HEAD']))),
    dirtyFiles,
  };
}
