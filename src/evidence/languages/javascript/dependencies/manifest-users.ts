// What runs a manifest's scripts, and what may read a manifest or a lockfile in a way that no path shows.
import { groupBy } from '../../../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import type { CheckType } from '../../../../core/plan/input.js';
import { splitSpecifier } from '../resolve/subpaths.js';
import type { Manifest } from '../resolve/workspace.js';
import { commandsBehind } from '../runners/commands-behind.js';
import { invocationsIn } from '../runners/invocations.js';
import { expandScript, INSTALL_SCRIPTS, isForPeople } from '../runners/scripts.js';
import { forEachCommand } from './check-users.js';
import type { Linked } from './context.js';
import { settingsPart } from './manifest-parts.js';
import { Scripts, useOf } from './scripts.js';
import { setupLines } from './workflow.js';

/** Checks of other types may pack, publish, audit or document the package, and so read all of its manifest. */
const CODE_CHECKS: readonly CheckType[] = ['lint', 'typecheck', 'unit', 'integration'];

/** Packages that find the nearest package.json by themselves. */
const MANIFEST_READERS =
  /^(read-(pkg|package)(-up|-json)?|(pkg|package)-(up|conf|config)|pkg-types|pkginfo|local-pkg|meow|yargs|@oclif\/.*)$/;

interface Context extends Linked {
  scripts: Scripts;
  manifests: readonly string[];
  read: (from: string, targets: readonly string[], line?: number) => void;
}

function linkSources({ facts, sources, resolver, scripts, manifests, read }: Context, files: readonly string[]): void {
  for (const { path, line, kind, reach } of facts.known.boundaries.filter((each) => sources.has(each.path))) {
    const above = manifests.filter((each) => isWithin(folderOf(each), path));
    if (reach === 'data') read(path, above, line);
    if (kind === 'subprocess' || kind === 'browser') scripts.linkAll(path);
  }
  const byName = groupBy(files, nameOf);
  for (const { path, literals, imports } of sources.values()) {
    for (const { text, line } of literals) read(path, byName.get(text.replace(/^\//, '')) ?? [], line);
    const usesReader = imports.some(({ specifier }) => MANIFEST_READERS.test(splitSpecifier(specifier).name));
    if (usesReader || resolver.layout.tree.bytes(path).includes('npm_package_')) read(path, manifests);
  }
}

function linkRunners({ projects, resolver, scripts }: Context): void {
  const { tree, workspace } = resolver.layout;
  for (const { node, runner } of projects.all) {
    const { tool, folder } = runner.invocation;
    // A discovered command is made from a script, but is read as a start of its own.
    const own = projects.all.flatMap(({ runner: { invocation } }) =>
      invocation.folder === folder ? (invocation.script ?? []) : [],
    );
    for (const manifest of workspace.above(folder)) {
      const starts = (commands: readonly Command[]): boolean =>
        invocationsIn(tree, commands, manifest.folder).some((each) => each.tool === tool && each.folder === folder);
      const leadsHere = (name: string): boolean => starts(expandScript(name, manifest));
      const names = Object.keys(manifest.scripts).filter((name) => !isForPeople(name));
      const direct = names.filter((name) => starts(commandsOf(manifest.scripts[name] ?? '')));
      scripts.link(node, useOf(manifest, [...own.filter(leadsHere), ...direct]));
      // What else such a script calls, as `lint` in `ci`, is no part of the tests.
      scripts.linkListed(node, manifest, names.filter(leadsHere));
    }
  }
}

async function linkSetup({ resolver, settings, builds, scripts }: Context): Promise<void> {
  const { tree, workspace } = resolver.layout;
  const link = (from: string, manifest: Manifest, names: readonly string[], steps: readonly Command[] = []): void => {
    const commands = [...steps, ...names.flatMap((name) => expandScript(name, manifest))];
    scripts.linkNamed(from, useOf(manifest, names, commandsBehind(tree, workspace, commands, manifest.folder)));
  };
  for (const { from, manifest, names } of builds) link(from, manifest, names);
  const steps = (await setupLines(tree)).flatMap(commandsOf);
  for (const manifest of workspace.projects()) {
    // A step's folder may be computed, so each project is tried.
    const commands = workspace.roots.has(manifest) ? [] : steps;
    const from = settings.get(manifest.folder);
    if (from) link(from, manifest, INSTALL_SCRIPTS, commands);
  }
}

function linkCommands(context: Context): void {
  const { facts, resolver, scripts, manifests, read } = context;
  const { workspace } = resolver.layout;
  forEachCommand(context, ({ id, entry: { suite, file, unit }, command, isNear }) => {
    const manifest = workspace.nearest(command.folder);
    const use = useOf(manifest, [], [suite.run ?? '', suite.full ?? ''].flatMap(commandsOf));
    if (suite.job === undefined) scripts.link(id, use, unit ? isNear : undefined);
    else scripts.linkAll(id, isNear);
    const near = manifests.filter((path) => isNear(folderOf(path)));
    const usesFields = [...use.called].some((name) => String(manifest?.scripts[name]).includes('npm_package_'));
    if (usesFields || (file === undefined && !CODE_CHECKS.includes(suite.type))) read(id, near);
    if (file !== undefined && command.runners.length > 0) return;
    // A job may install a project apart for its tools.
    const members = new Set([...workspace.roots.keys()].map(({ path }) => path));
    const apart = suite.job === undefined ? [] : manifests.filter((path) => !members.has(path) && !near.includes(path));
    const parts = [...near, ...apart].map((path) => settingsPart(facts, resolver.layout, path));
    read(id, parts);
  });
}

export async function linkManifestUsers(linked: Linked, files: readonly string[]): Promise<void> {
  const { facts, resolver } = linked;
  const manifests = files.filter((path) => nameOf(path) === 'package.json');
  const projects = manifests.flatMap((path): Manifest | [] => resolver.layout.workspace.at(folderOf(path)) ?? []);
  const read: Context['read'] = (from, targets, line) => {
    for (const to of targets) facts.depend(from, { to, kind: 'may read', line, direct: true }, { guess: true });
  };
  const context = { ...linked, scripts: new Scripts(facts, projects), manifests, read };
  linkSources(context, files);
  linkRunners(context);
  await linkSetup(context);
  linkCommands(context);
}
