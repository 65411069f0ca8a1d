// The copy at work: which faults it holds, whether they are built, and the running of a job in it.
import { isPass } from '../../core/compare/result.js';
import type { ResultBody } from '../../core/compare/reported.js';
import type { Job } from '../../core/dispatch/dispatch.js';
import { recordJob, type Recording } from '../../run/recorder.js';
import type { Edit } from './faults.js';
import type { Bench } from './trial.js';

export type Way = Partial<Pick<Recording, 'sides' | 'stdout' | 'trace' | 'onPassed'>>;

export class Workshop {
  /** A fault may make a check wait for ever. Absent until the baseline's time is known. */
  timeoutMinutes: number | undefined;
  private edits: readonly Edit[] = [];
  private hasRun = false;

  constructor(
    private readonly bench: Pick<Bench, 'sandbox' | 'stop'>,
    private readonly buildCommand: string | undefined,
    /** The file descriptor for output that nobody reads. */
    private readonly quiet: number,
  ) {}

  /** Leaves the copy with these edits, and nothing else of what came before. */
  async put(edits: readonly Edit[]): Promise<void> {
    const { sandbox } = this.bench;
    if (edits === this.edits && !this.hasRun) return;
    // Most faults are only planned, and looking at every installed file takes longer than that.
    await sandbox.restore(this.hasRun ? undefined : this.edits.map(({ path }) => path));
    [this.edits, this.hasRun] = [edits, false];
    sandbox.inject(edits);
  }

  /** False when the build fails. */
  async build(stdout?: number): Promise<boolean> {
    if (this.buildCommand === undefined) return true;
    const names = { id: 'build', name: 'build', suite: 'build' };
    const job = { ...names, run: this.buildCommand, values: {}, checks: [{ id: 'build' }], whole: true };
    return isPass(await this.run(job, { stdout }));
  }

  run(job: Job, { stdout = this.quiet, ...way }: Way = {}): Promise<ResultBody> {
    const { sandbox, stop } = this.bench;
    this.hasRun = true;
    return recordJob({
      ...way,
      job: { ...job, env: sandbox.environment(job.env), timeoutMinutes: this.timeoutMinutes ?? job.timeoutMinutes },
      root: sandbox.root,
      stdout,
      stop,
      save: () => {},
      dirtyFiles: async () => undefined,
      announce: () => {},
    });
  }
}
