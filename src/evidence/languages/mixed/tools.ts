// A command that runs ahead of a test, such as `go generate` in `pretest`, may build or run another language's code.
import type { Ecosystem } from '../../../config/config.js';
import { ensure, unique } from '../../../util/collections.js';
import { folderOf } from '../../../util/paths.js';
import { runsTests } from '../../../core/plan/check-types.js';
import type { CatalogEntry } from '../../catalog/catalog.js';
import { ecosystemsOfCheck } from '../../catalog/languages.js';
import { SYSTEM_TESTS } from '../compiled/foreign.js';
import type { Manifest, Workspace } from '../javascript/resolve/workspace.js';
import { expandLine, expandScript, INSTALL_SCRIPTS } from '../javascript/runners/scripts.js';
import { commandsOf, programName } from '../../../util/shell/commands.js';
import type { GraphContext } from '../../graph/supplement.js';
import { codeIn } from './code.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { ecosystemOfProgram, kindOfProgram } from '../programs.js';

const runsAnything = (program: string): boolean =>
  kindOfProgram(program) === 'task-runner' || /\.(ba)?sh$/.test(program);
const languageOf = (program: string): Ecosystem | undefined =>
  ecosystemOfProgram(program) ?? ecosystemOfSource(program);

/** The programs that a check's command starts, and those that installing its JavaScript package does. */
function programsOf({ suite }: CatalogEntry, manifests: readonly Manifest[]): string[] {
  const line = suite.run ?? '';
  const commands = [
    ...commandsOf(line),
    ...manifests.flatMap((manifest) => [
      ...expandLine(line, manifest),
      ...[...INSTALL_SCRIPTS, 'pretest'].flatMap((name) => expandScript(name, manifest)),
    ]),
  ];
  return unique(commands.map(({ words: [program = ''] }) => programName(program)));
}

export function linkTools(context: GraphContext, workspace: Workspace): void {
  const { facts, catalog, tree } = context;
  const known = new Map<string, string[]>();
  for (const entry of catalog.entries.filter(({ check }) => runsTests(check))) {
    const { check, suite, file, unit } = entry;
    const own = ecosystemsOfCheck(entry, tree);
    const folder = file === undefined ? (unit?.package?.folder ?? suite.cwd ?? '') : folderOf(file);
    const programs = ensure(known, `${check.suite} ${own.join()} ${folder}`, () =>
      programsOf(entry, own.includes('javascript') ? workspace.above(folder) : []),
    );
    const isUsed = (other: Ecosystem): boolean =>
      programs.some((name) => languageOf(name) === other || (own.includes('javascript') && runsAnything(name))) ||
      // A server has no mark by which to know it. Compiled programs are linked by their providers.
      (SYSTEM_TESTS.includes(check.type) &&
        (other === 'python' || (other === 'javascript' && check.type !== 'integration')));
    for (const other of own.length > 0 ? catalog.checked : [])
      if (!own.includes(other) && isUsed(other)) facts.use(check, { to: codeIn(context, other), kind: 'may run' });
  }
}
