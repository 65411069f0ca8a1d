// The full analysis of a file, from the cache where its blob, and all that it asked of other files, are as they were.
import type { Cache, CacheTable } from '../../../../util/cache.js';
import { once } from '../../../../util/collections.js';
import type { Tree } from '../../../../git/tree.js';
import type { TargetFinder } from '../resolve/targets.js';
import type { Analysis } from '../syntax/analyzer.js';

type Question = [importer: string, specifier: string, answer: string];

interface Kept {
  questions: Question[];
  analysis: Analysis;
}

/** In quick scans. */
const COST = 100;

export class Analyses {
  private readonly table: CacheTable<Kept> | undefined;
  private questions: Question[] = [];

  private readonly parser = once(async () => {
    const { analyzeFile, Surroundings } = await import('../syntax/analyzer.js');
    const surroundings = new Surroundings(this.around, (importer, specifier) => {
      const targets = this.targetsOf(importer, specifier);
      if (this.table) this.questions.push([importer, specifier, JSON.stringify(targets ?? null)]);
      return targets;
    });
    return (path: string) => analyzeFile(this.tree, path, surroundings);
  });

  /** `tree` holds the files to analyze, and `around` those that they import. */
  constructor(
    private readonly tree: Tree,
    private readonly around: Tree,
    private readonly targetsOf: TargetFinder,
    cache?: Cache,
  ) {
    this.table = cache?.table('javascript-analyses');
  }

  /** One at a time: the questions that are asked meanwhile count as this file's. */
  async of(path: string): Promise<Analysis | { error: string }> {
    const key = `${this.tree.entry(path)?.id} ${path}`;
    const kept = this.table?.get(key);
    const holds = ([importer, specifier, answer]: Question): boolean =>
      JSON.stringify(this.targetsOf(importer, specifier) ?? null) === answer;
    if (kept?.questions.every(holds)) return kept.analysis;

    const analyze = await this.parser();
    this.questions = [];
    const analysis = analyze(path);
    // An error may be the machine's, such as a blob that is missing.
    if (!('error' in analysis)) this.table?.set(key, { questions: this.questions, analysis }, COST);
    return analysis;
  }
}
