// Ties checks to the scripts and files that their job's steps use, and that `make` or a shell script runs for them.
import { isFileNode } from '../../core/plan/input.js';
import { ensure, groupBy, memoizedBy, once, unique } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { ASSUMED_EDGE } from '../effects/boundaries.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { GraphContext } from '../graph/supplement.js';
import { Workspace, type Manifest } from '../languages/javascript/resolve/workspace.js';
import { installScriptsOf, runsInstallScripts } from '../languages/javascript/runners/scripts.js';
import { CommandFinder, placesNamed, scriptWords, type FoundCommand } from './commands.js';
import { actionFilesIn } from './jobs.js';
import { DATABASE_FILE, startedCode } from './started-code.js';
import { suiteJobs, type SuiteJob } from './suite-jobs.js';

const BUILDS =
  /build|compile|bundle|\b(tsc|tsgo|tsup|tsdown|swc|babel|rollup|webpack|make|turbo|nx|lerna)\b|download-artifact|actions\/cache/;

/** Source counts where it is run. Any other file counts wherever it is named, unless a provider has read it. */
function fileFinder(context: GraphContext): (commands: readonly FoundCommand[]) => string[] {
  const { tree, facts, catalog, isInert } = context;
  const namedBy = memoizedBy(({ words, folders, file }: FoundCommand) => {
    const run = scriptWords(words).flatMap((word) => placesNamed(tree, word, folders));
    const named = words.flatMap((word) => placesNamed(tree, word, folders));
    return [
      ...(file === undefined ? [] : [file]),
      // `go run` takes a folder.
      ...run
        .flatMap((place) => (words.includes('run') ? [place, ...tree.filesIn(place)] : place))
        .filter(ecosystemOfSource),
      ...named.filter((path) => !ecosystemOfSource(path) && !facts.isAnalyzed(path) && !isInert(path)),
    ];
  });
  const tests = new Set(catalog.entries.map(({ file }) => file));
  const startedBy = memoizedBy(startedCode(context));
  return (commands) =>
    unique([...commands.flatMap(namedBy), ...commands.flatMap(startedBy)]).filter(
      (path) => tree.has(path) && !tests.has(path),
    );
}

/**
 * The code that the scripts load, and the single files that they read. What a build script globs or lists is left out,
 * since whoever imports the build's output is linked to that.
 */
function usedBy({ facts: { known }, isInert }: GraphContext, scripts: string[], isBuilt: boolean): Set<string> {
  const [loaded, used] = [new Set(scripts), new Set(scripts)];
  for (const node of loaded) {
    const uses = known.nodes.get(node)?.uses ?? [];
    // Where nothing is built, a migration cannot run the build's output: it does so only in production.
    const unbuilt = isBuilt || !DATABASE_FILE.test(node) ? [] : uses.filter(({ to }) => to.startsWith('//js-build/'));
    for (const edge of uses) {
      if (unbuilt.some(({ kind, line }) => kind === edge.kind && line === edge.line)) continue;
      if (edge.phase === 'static' || edge.kind === ASSUMED_EDGE || edge.kind === 'lists') continue;
      const isLoad = !edge.direct && !known.passive.has(edge) && edge.kind !== 'names';
      if (isLoad) loaded.add(edge.to);
      if (used.has(edge.to)) continue;
      const isData = (): boolean =>
        isFileNode(node) && !known.analyzed.has(edge.to) && !known.guesses.has(edge) && !isInert(edge.to);
      // A manifest counts by its parts.
      if (known.parts.has(edge.to) || (isFileNode(edge.to) && (ecosystemOfSource(edge.to) ? isLoad : isData())))
        used.add(edge.to);
    }
  }
  return used;
}

function linkUsed(facts: FactsBuilder, id: string, used: ReadonlySet<string>): void {
  for (const to of used) facts.depend(id, { to, kind: 'uses', direct: isFileNode(to) || undefined }, { guess: true });
}

function followInstall(finder: CommandFinder, manifest: Manifest): CommandFinder {
  for (const name of installScriptsOf(manifest)) finder.line(`npm run ${name}`, [manifest.folder]);
  return finder;
}

function commandsOfJob(finder: CommandFinder, workspace: Workspace, { steps }: SuiteJob): FoundCommand[] {
  // An action may take a command as an input.
  for (const { line, folder, inputs, alibiCommand } of steps)
    for (const text of alibiCommand ? [line] : [line, ...inputs]) finder.line(text, unique([folder, '']));
  const installed = new Set<Manifest>();
  // The list grows on the way, since an install script may install another package.
  for (const { words, folders } of finder.found) {
    for (const manifest of runsInstallScripts(words) ? folders.flatMap((folder) => workspace.above(folder)) : []) {
      if (!installed.has(manifest)) followInstall(finder, manifest);
      installed.add(manifest);
    }
  }
  return finder.found;
}

/** Its provider reads a suite's own command and its package scripts, while they stay in its folder. */
function commandsOfSuite(finder: CommandFinder, workspace: Workspace, run: string, folder: string): FoundCommand[] {
  finder.line(run, [folder]);
  for (const manifest of workspace.above(folder)) followInstall(finder, manifest);
  return finder.found.filter((found) => found.file !== undefined || found.folders.length > 1);
}

export async function linkSetUp(context: GraphContext): Promise<void> {
  const { facts, catalog, tree } = context;
  const workspace = await Workspace.of(tree);
  const finder = (): CommandFinder => new CommandFinder(tree, workspace);
  const filesOf = fileFinder(context);
  const mayBePart = (changed: readonly string[]): boolean =>
    changed.some((path) => !ecosystemOfSource(path) && !context.isInert(path));
  // Most jobs and packages are set up by the same scripts.
  const walked = new Map<string, Set<string>>();
  const nodeOf = (name: string, label: string, files: string[], isBuilt = true): string | undefined => {
    if (files.length === 0) return undefined;
    const key = [isBuilt, ...files].join('\0');
    const to = facts.group(`set-up/${name}`, label, (id) =>
      linkUsed(
        facts,
        id,
        ensure(walked, key, () => usedBy(context, files, isBuilt)),
      ),
    );
    // The scripts' locked packages and schemas are deferred facts.
    facts.defer('workflows', mayBePart, (later) => linkUsed(later, to, usedBy(context, files, isBuilt)), {
      isLast: true,
    });
    return to;
  };
  const link = (entries: readonly { check: { id: string } }[], to: string | undefined): void => {
    if (to !== undefined) for (const { check } of entries) facts.use(check, { to, kind: 'is set up by' });
  };

  const installBuilds = once(() =>
    workspace.projects().some((manifest) => {
      const written = installScriptsOf(manifest).map((name) => manifest.scripts[name]);
      const behind = followInstall(finder(), manifest).found.flatMap(({ words }) => words);
      return BUILDS.test([...written, ...behind].join(' '));
    }),
  );

  const bySuite = groupBy(catalog.entries, ({ check }) => check.suite);
  const suites = Object.fromEntries(catalog.entries.map(({ check, suite }) => [check.suite, suite]));
  for (const found of suiteJobs(tree, workspace, suites).filter(({ isSure }) => isSure)) {
    const actions = found.job.calls.flatMap((folder) => actionFilesIn(tree, folder));
    const files = [...actions, ...filesOf(commandsOfJob(finder(), workspace, found))];
    const texts = [
      ...found.steps.flatMap(({ line, action }) => [line, action]),
      ...found.steps
        .flatMap(({ line, folder }) => finder().line(line, [folder]).found)
        .map(({ words }) => words.join(' ')),
    ];
    const label = `the steps of the job ${found.job.id} in ${nameOf(found.workflow)}`;
    const isBuilt = texts.some((text) => BUILDS.test(text)) || installBuilds();
    link(
      found.suites.flatMap((name) => bySuite.get(name) ?? []),
      nodeOf(`${found.workflow}/${found.job.id}/${found.suites.join()}`, label, files, isBuilt),
    );
  }
  for (const [name, entries] of bySuite) {
    for (const [folder, checks] of groupBy(entries, ({ cwd, suite }) => cwd ?? suite.cwd ?? '')) {
      const files = filesOf(commandsOfSuite(finder(), workspace, checks[0]?.suite.run ?? '', folder));
      link(checks, nodeOf(`${name}/${folder}`, `the scripts behind the command of ${name}`, files));
    }
  }
  // Installing a workspace runs each member's scripts, which may write what the member's code loads.
  for (const manifest of workspace.roots.keys()) {
    const { folder, path } = manifest;
    const settings = `//js-settings/${folder}`;
    const files = facts.known.nodes.has(settings) ? filesOf(followInstall(finder(), manifest).found) : [];
    const to = nodeOf(path, `the install scripts of ${folder}`, files);
    if (to !== undefined) facts.depend(settings, { to, kind: 'is set up by' });
  }
}
