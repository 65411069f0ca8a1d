import { FINDING_FORMATS, type FindingSource } from '../../config/findings.js';
import { tidyPath } from '../../util/glob/index.js';
import { decodeText } from '../../util/text.js';
import { listOf } from '../../util/words.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import { checkOf } from '../graph/checks.js';
import type { Gap } from '../graph/kinds.js';
import { dependentChecks, ownChecks, type CheckFinder } from './check-finder.js';
import { UnreadableFinding, type Finding } from './finding.js';
import { READERS } from './formats/index.js';
import type { FindingFile, Findings, FindingsContext } from './findings.js';
import { FindingLinker } from './link.js';
import { Locator } from './locator.js';
import { subjectsOf, type Subject } from './subjects.js';

const FIXES = {
  missing: 'Write it in an earlier step, or mark its entry `optional`.',
  unreadable: 'Check the step that writes it, and the `format` and `suites` of its entry.',
  stale: 'Write it again for this change, and check the `cwd` of its entry.',
};

/** `text` completes a sentence that begins with the file. With no `state` it is only a warning. */
interface Problem {
  text: string;
  state?: keyof typeof FIXES;
}

/** A file of the wrong sort may hold anything, so only what looks like a name is repeated. */
function namesOf(subjects: readonly Subject[]): string {
  return listOf(
    subjects.map(({ name }) => (/^[\p{L}\d_@./:\\()[\] -]{1,160}$/u.test(name) ? name : 'a line that is no name')),
  );
}

/** A test's name selects what runs that test. A project's selects all of its checks, and those that it is an input of. */
function finderFor(entries: readonly CatalogEntry[], { suites }: FindingSource, { about }: Finding): CheckFinder {
  const namesTests = about === 'tests' || about === 'coverage';
  const isEligible = ({ check, file }: CatalogEntry): boolean => {
    if (suites) return suites.includes(check.suite);
    return !namesTests || runsTests(check) || (file !== undefined && check.type !== 'lint');
  };
  return (namesTests ? ownChecks : dependentChecks)(entries.filter(isEligible));
}

function labelOf({ format, file }: FindingSource, { name, causeIn }: Subject): string {
  const { tool } = FINDING_FORMATS[format];
  return causeIn ? `${name} (according to ${tool} in ${file})` : `${tool} lists ${name} in ${file}`;
}

function* namingProblems({ about }: Finding, subjects: readonly Subject[]): Generator<Problem> {
  const unknown = subjects.filter(({ files }) => files.length === 0);
  if (unknown.length === 0) return;
  // Coverage is of an earlier commit, whose tests may have gone since.
  const isExpected = about === 'coverage' && unknown.length < subjects.length;
  yield {
    text: `names ${namesOf(unknown)}, which the repository does not have`,
    state: isExpected ? undefined : 'stale',
  };
}

async function useFinding(
  context: FindingsContext,
  linker: FindingLinker,
  source: FindingSource,
  finding: Finding,
  roots: readonly string[],
): Promise<Problem[]> {
  const { comparison, catalog, isInert } = context;
  const isList = FINDING_FORMATS[source.format].sort === 'list';
  // A file that the change deletes is still a cause, but no list should name it.
  const tree = isList ? comparison.head : comparison.both;
  const locator = new Locator(tree, roots, tidyPath(source.cwd ?? ''));
  const subjects = await subjectsOf(
    { tree, locator, isInert, nearest: (paths, phase) => linker.nearest(paths, phase) },
    finding,
  );
  const checksAt = finderFor(catalog.entries, source, finding);
  const unchecked: Subject[] = [];
  for (const subject of subjects) {
    const entries = checksAt(subject.files);
    if (entries.length === 0 && subject.files.length > 0) unchecked.push(subject);
    for (const entry of entries) linker.link(checkOf(entry, context.facts.known), subject, labelOf(source, subject));
  }

  const problems = [...namingProblems(finding, subjects)];
  if (isList && !source.suites && unchecked.length > 0)
    problems.push({ text: `names ${namesOf(unchecked)}, for which there is no check` });
  if (isList && subjects.length > 0 && comparison.differences.length === 0)
    problems.push({ text: `names ${namesOf(subjects)}, though nothing changed` });
  if (finding.about === 'coverage' && !coversAnything(finding.covered, locator))
    problems.push({ text: 'covers no file of the repository', state: 'stale' });
  return problems;
}

function coversAnything(covered: ReadonlyMap<string, ReadonlySet<string>>, locator: Locator): boolean {
  return [...covered.values()].some((files) => [...files].some((file) => locator.files(file).length > 0));
}

async function useFile(
  context: FindingsContext,
  linker: FindingLinker,
  { source, content, error, stale }: FindingFile,
  { commits, roots }: Findings,
): Promise<Problem[]> {
  if (error !== undefined) return [{ text: error, state: 'unreadable' }];
  if (!content) return [{ text: 'is missing', state: source.optional ? undefined : 'missing' }];
  let finding: Finding;
  try {
    finding = READERS[source.format](decodeText(content));
  } catch (error) {
    if (error instanceof UnreadableFinding) return [{ text: error.message, state: 'unreadable' }];
    throw error;
  }
  const problems = await useFinding(context, linker, source, finding, roots);
  const outdated =
    stale ??
    (finding.commit !== undefined && !commits.includes(finding.commit) ? 'was written at another commit' : undefined);
  if (outdated !== undefined) problems.unshift({ text: outdated, state: 'stale' });
  const strays = (source.suites ?? []).filter(
    (name) => !context.catalog.entries.some(({ check }) => check.suite === name),
  );
  if (strays.length > 0)
    problems.push({ text: `is meant for ${listOf(strays)}, and no such suite has a check`, state: 'unreadable' });
  return problems;
}

/** The user asked for a file's checks to be added. When it cannot say which they are, everything runs. */
export async function applyFindings(
  context: FindingsContext,
  findings: Findings,
): Promise<{ gaps: Gap[]; warnings: string[] }> {
  const linker = new FindingLinker(context);
  const gaps: Gap[] = [];
  const warnings: string[] = [];
  for (const file of findings.files) {
    const { format, file: path } = file.source;
    for (const { text, state } of await useFile(context, linker, file, findings)) {
      const detail = `The ${FINDING_FORMATS[format].tool} file ${path} ${text}.`;
      warnings.push(detail);
      if (state) gaps.push({ code: `findings-${state}`, path, detail, fix: FIXES[state] });
    }
  }
  return { gaps, warnings };
}
