// Turns a project's own test command into a suite that skips by package.
import { EMPTY_CONFIG, type Suite } from '../../config/config.js';
import { unique } from '../../util/collections.js';
import { escapeGlob, globIn, matcher, positiveGlobs } from '../../util/glob/index.js';
import { foldersUpFrom, folderOf, extensionOf } from '../../util/paths.js';
import type { OwnCommand } from '../provider.js';
import type { Unit } from './catalog.js';
import { ecosystemOfSuite } from './ecosystems.js';
import type { Surveys } from './surveys.js';
import { unitsOf } from './units.js';

/** The tests that the command never ran, by the largest folders that hold none of its packages. */
function leftOut(testFiles: readonly string[], units: readonly Unit[]): string[] {
  const isOwned = matcher(units.flatMap(({ paths }) => positiveGlobs(paths)));
  const needed = new Set(units.flatMap((unit) => foldersUpFrom(unit.package?.folder ?? '')));
  return unique(
    testFiles
      .filter((path) => !isOwned(path))
      .map((path) => {
        const outermost = foldersUpFrom(folderOf(path)).findLast((folder) => !needed.has(folder));
        return outermost === undefined
          ? globIn(folderOf(path), `*${escapeGlob(extensionOf(path))}`)
          : globIn(outermost, '**');
      }),
  );
}

/** Undefined for a command that runs no tests of Go, Cargo or the JVM. `why` is a sentence. */
export function adoptCommand(
  { done }: Surveys,
  command: OwnCommand,
): { name: string; suite: Suite } | { why: string } | undefined {
  const packages = done.flatMap(({ survey }) => survey.packages);
  for (const { provider, survey } of done) {
    const adoption = survey.adopt?.(command);
    if (adoption === undefined) continue;
    if ('why' in adoption) return adoption;
    const { name, run, only } = adoption;
    const suite: Suite = { type: 'unit', each: 'package', only, run, cwd: command.cwd || undefined };
    if (ecosystemOfSuite(suite, packages) !== provider.id) suite.ecosystem = provider.id;
    const units = unitsOf(suite, EMPTY_CONFIG, packages);
    if (units.length === 0) return { why: 'It tests no package that Alibi knows.' };
    const exclude = leftOut(survey.testFiles, units);
    return { name, suite: exclude.length > 0 ? { ...suite, exclude } : suite };
  }
  return undefined;
}
