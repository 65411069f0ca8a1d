import { keyOn } from '../../core/passes/systems.js';
import { Git } from '../../git/git.js';
import { addPasses } from '../../store/folder-passes.js';
import { messageOf } from '../../util/errors.js';
import { stateFolderOf } from '../ledger/state-folder.js';
import type { PlanOptions } from '../plan/options.js';
import { installedIn } from './installed.js';
import { repositoryOf } from './local.js';
import { THIS_MACHINE } from './offer.js';
import { PassRecorder } from './recorder.js';

/** Keeps its passes in the state folder. */
export class LocalRecorder extends PassRecorder {
  private constructor(
    private readonly checkout: Git,
    private readonly folder: string,
  ) {
    super(checkout, THIS_MACHINE);
  }

  static async open(options: PlanOptions): Promise<LocalRecorder> {
    const git = await Git.open(options.cwd ?? process.cwd());
    return new LocalRecorder(git, stateFolderOf(git, options));
  }

  /** Gives a sentence if that fails. */
  async keep(): Promise<string | undefined> {
    const { passes } = this;
    if (passes.jobs.length + passes.failures.size === 0) return undefined;
    try {
      const { name, isOwn } = await repositoryOf(this.checkout);
      // Read now, since a command may install what it needs.
      const system = installedIn(this.checkout.root).join(' ');
      const jobs = passes.jobs.map((job) => ({ ...job, key: keyOn(job.key, system) }));
      await addPasses(this.folder, { ...passes, jobs }, name, isOwn);
      return undefined;
    } catch (error) {
      return `The passes of this run were not kept: ${messageOf(error)}`;
    }
  }
}
