// Code in a language that Alibi does not read, and that no suite's `inputs` name.
import { sortedUnique } from '../../util/collections.js';
import { unreadLanguages } from '../../util/unread-languages.js';
import { listOf, plural } from '../../util/words.js';
import { costOfFullRuns, unaccountedIn, type DoctorContext } from './context.js';
import type { Finding } from './finding.js';

export function unreadLanguageFindings(context: DoctorContext): Finding[] {
  return unreadLanguages(unaccountedIn(context)).map(({ language, paths }) => {
    const own = new Set(paths);
    const folders = sortedUnique(paths.map((path) => /^[^/]*\//.exec(path)?.[0] ?? 'the root folder'));
    const files = paths.length === 1 ? paths[0] : `any of its ${plural(paths.length, 'file')}`;
    return {
      code: 'unread-language',
      severity: 'advice',
      area: 'cost',
      title: `Alibi does not read ${language}, so an edit of ${files} runs everything`,
      paths,
      details: paths.length === 1 ? undefined : [`In ${listOf(folders, 8)}`],
      cost: costOfFullRuns(context, (change) => change.paths.some((path) => own.has(path))),
      fix: {
        advice: `Declare each suite that tests or builds this code under \`checks\`, with all that it uses as its \`inputs\`. It then runs whole, or not at all. Alibi neither finds ${language} tests nor notices when no suite runs them.`,
      },
    };
  });
}
