// How a workflow asks the plan's outputs about one suite.

/** A skipped job counts as passed, so only the plan's own `false` skips: not a missing plan, nor a suite that it lacks. */
export const unlessSkipped = (output: string, suite: string): string => `!contains(${output}, '"${suite}":false')`;

export interface SuiteQuestion {
  output: string;
  suite: string;
  /** The value that is looked for in the output's text. Absent where the output is parsed. */
  sought?: boolean;
}

const PARSED = /fromJSON\(\s*(needs[^()]*?)\s*\)\s*(?:\.([\w-]+)|\[\s*'([\w-]+)'\s*\])/gi;
/** The quotes are escaped where a whole job is read as JSON. */
const SEARCHED = /contains\(\s*(needs[^(),]*?)\s*,\s*'\\?"([\w-]+)\\?":(true|false)'\s*\)/gi;

export function suiteQuestions(written: string): SuiteQuestion[] {
  return [
    ...[...written.matchAll(PARSED)].map(([, output = '', dotted, quoted = '']) => ({
      output,
      suite: dotted ?? quoted,
    })),
    ...[...written.matchAll(SEARCHED)].map(([, output = '', suite = '', value = '']) => ({
      output,
      suite,
      sought: value.toLowerCase() === 'true',
    })),
  ];
}
