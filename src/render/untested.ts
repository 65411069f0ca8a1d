// Changed functions that no test runs, in the same words for the terminal and for Markdown.
import type { Untested } from '../core/passes/untested.js';
import { plural } from '../util/words.js';

export function untestedGroups(all: readonly Untested[] = []): { title: string; functions: Untested[] }[] {
  return [true, false].flatMap((certainty) => {
    const functions = all.filter(({ isCertain }) => isCertain === certainty);
    const subject = plural(functions.length, 'changed function');
    const title = certainty ? `No test runs ${subject}` : `No test ran ${subject} before this change`;
    return functions.length === 0 ? [] : { title, functions };
  });
}
