// Manifests, tool configs and lockfiles reach what their edit concerns, so these edges depend on the change.
import { append, ensure, unique } from '../../../core/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isExact } from '../../path-text.js';
import { Bump } from '../dependencies/bump.js';
import type { Environment } from '../dependencies/environment.js';
import { concernsOfEdit, onlyDescribes, requestedBy, type Concern } from '../dependencies/fields.js';
import { LOCKFILES, readLockfile } from '../dependencies/lockfiles.js';
import { distributionName } from '../dependencies/names.js';
import { isRequirementsFile, readRequirements } from '../dependencies/requirements.js';
import { PYTEST_FILES } from '../discover/pytest-config.js';
import { isSample } from '../files.js';
import { readDocument } from '../project/documents.js';
import { borrowerFinder } from './borrowers.js';
import type { Linker, OutsideUse } from './linker.js';

/** `fault` completes a sentence that begins with the path. There is neither for a file that is not there. */
function environmentIn(tree: Tree, path: string): { environment?: Environment; fault?: string } {
  if (!tree.isFile(path)) return {};
  if (isRequirementsFile(path)) return { environment: readRequirements(tree.text(path)) };
  const { table, fault = 'is of a format that is not known' } = readDocument(tree, path);
  const environment = readLockfile(nameOf(path), table);
  return environment ? { environment } : { fault };
}

function distributionBehind(bump: Bump, { kind, name }: OutsideUse): string | undefined {
  if (kind === 'programs') return bump.affected[0];
  if (kind === 'plugins' || !isExact(name)) return bump.foremost();
  return kind === 'import' ? bump.behind(name) : bump.named(name);
}

/** Whether the file may say which distributions are installed. */
export function listsDistributions(path: string): boolean {
  return [...LOCKFILES, 'pyproject.toml', 'setup.cfg'].includes(nameOf(path)) || isRequirementsFile(path);
}

/** Files of which any edit concerns the tests. */
const TEST_SETTINGS = /^(\.python-version|\.coveragerc|\.env(\.test(ing)?)?|uv\.toml|poetry\.toml)$/;
const BUILD_SCRIPT = /^((setup|build|hatch_build|pdm_build)\.py|MANIFEST\.in)$/;

/** An edit that may act on any Python file, or on any test, that it covers. */
interface BroadEdit {
  path: string;
  concern: Concern;
  label: string;
  /** The folder that it is meant for. */
  home: string;
  covers: (file: string) => boolean;
}

export class Changes {
  private readonly broad: BroadEdit[] = [];
  private readonly nodes = new Map<string, string | undefined>();

  constructor(private readonly linker: Linker) {
    const borrowersOf = borrowerFinder(linker);
    for (const { path } of linker.comparison.differences) {
      const read = this.readerOf(path);
      read?.();
      for (const home of borrowersOf(path)
        .filter((other) => this.readerOf(other))
        .map((other) => this.homeOf(other)))
        if (!read || !isWithin(this.homeOf(path), home)) this.widely(path, 'project', { home });
    }
  }

  /** The changed files that say how Python's environment or tools are set up, in or around a folder. */
  filesNear(folder: string): string[] {
    const near = this.broad.filter(
      ({ path, home }) => isWithin(home, folder) || isWithin(folder, home) || isWithin(folder, path),
    );
    return unique(near.map(({ path }) => path));
  }

  /** Undefined for a file that sets nothing up. */
  private readerOf(path: string): (() => void) | undefined {
    const name = nameOf(path);
    if (isSample(path)) return undefined;
    if (PYTEST_FILES.includes(name)) return () => this.config(path);
    if (LOCKFILES.includes(name) || isRequirementsFile(path)) return () => this.lockfile(path);
    if (BUILD_SCRIPT.test(name) && this.linker.projects.at(folderOf(path))) return () => this.buildScript(path);
    return TEST_SETTINGS.test(name) ? () => this.widely(path, 'tests') : undefined;
  }

  /** The node for the edits that concern all of the code in a file's folder, or else all of its tests. */
  around(file: string, role: 'source' | 'test'): string | undefined {
    const relevant = this.broad.filter(
      ({ concern, covers }) => (role === 'test' ? concern === 'tests' : concern !== 'tests') && covers(file),
    );
    const key = unique(relevant.map(({ path, concern }) => `${path} ${concern}`)).join();
    return ensure(this.nodes, key, () => {
      if (relevant.length === 0) return undefined;
      return this.linker.facts.group(
        `py-settings/${key}`,
        unique(relevant.map(({ label }) => label)).join(' and '),
        (id) => {
          for (const { path, concern } of relevant)
            this.linker.facts.depend(
              id,
              { to: path, kind: 'is set in', direct: true, phase: concern === 'tools' ? 'static' : undefined },
              { guess: true },
            );
        },
      );
    });
  }

  private widely(path: string, concern: Concern, details: Partial<BroadEdit> = {}): void {
    const { home = this.homeOf(path), covers = (file) => isWithin(home, file) } = details;
    const { label = `the settings of ${concern === 'tests' ? 'the tests' : 'the project'}` } = details;
    this.broad.push({ path, concern, label, home, covers });
  }

  private buildScript(path: string): void {
    const { facts, comparison } = this.linker;
    facts.understand(path);
    if (!this.isEdited(path) || !onlyDescribes(comparison.before.text(path), comparison.head.text(path)))
      return this.widely(path, 'project');
    this.widely(path, 'tools');
    this.linkMetadataReaders(path);
  }

  private linkMetadataReaders(manifest: string): void {
    const { facts, projects, outside } = this.linker;
    const project = projects.at(folderOf(manifest));
    for (const { kind, name, user, link } of outside) {
      if (kind === 'metadata' && (!isExact(name) || distributionName(name) === project?.name || !this.isRequired(name)))
        facts.depend(user.id, { to: manifest, ...link });
    }
  }

  private isEdited(path: string): boolean {
    const { before, head } = this.linker.comparison;
    return before.has(path) && head.has(path) && before.entry(path)?.id !== head.entry(path)?.id;
  }

  private config(path: string): void {
    const { comparison, facts, projects } = this.linker;
    const before = readDocument(comparison.before, path).table;
    const { table: after, fault } = readDocument(comparison.head, path);
    if (fault !== undefined) facts.doubt(path, `${path} ${fault}.`);
    if (after || !comparison.head.has(path)) facts.understand(path);
    if (!before || !after || !this.isEdited(path)) return this.widely(path, 'project');
    const concerns = concernsOfEdit(path, before, after);
    this.widely(path, 'tools');
    for (const concern of ['project', 'tests'] as const) if (concerns.has(concern)) this.widely(path, concern);
    if (concerns.has('metadata') || concerns.has('requirements')) this.linkMetadataReaders(path);
    if (!concerns.has('requirements')) return;
    const locals = new Set(projects.all.map(({ name }) => name));
    const lock = this.lockAbove(folderOf(path));
    this.compare(
      path,
      requestedBy(before, locals),
      requestedBy(after, locals),
      lock === undefined ? undefined : environmentIn(comparison.head, lock).environment,
    );
  }

  /** Whether `name` is surely that of a distribution: one of the repository's, or one that those ask for. */
  private isRequired(text: string): boolean {
    const name = distributionName(text);
    return this.linker.projects.all.some((project) => project.name === name || project.requires.includes(name));
  }

  private lockAbove(folder: string): string | undefined {
    return foldersUpFrom(folder)
      .flatMap((each) => LOCKFILES.map((name) => inFolder(each, name)))
      .find((path) => this.linker.comparison.head.has(path));
  }

  private lockfile(path: string): void {
    const { comparison, facts, sources } = this.linker;
    const before = environmentIn(comparison.before, path).environment;
    const { environment: after, fault } = environmentIn(comparison.head, path);
    if (fault !== undefined) facts.doubt(path, `${path} ${fault}.`);
    const home = this.homeOf(path);
    // A list that no Python code lies under is for something that is not seen here.
    if ((after || !comparison.head.has(path)) && [...sources.keys()].some((file) => isWithin(home, file)))
      facts.understand(path);
    if (before && after && this.isEdited(path)) this.compare(path, before, after);
    else this.widely(path, 'project', { label: 'the installed distributions' });
  }

  /** The folder whose code runs with what a file installs. Requirements are often kept beside or below it. */
  private homeOf(path: string): string {
    return isRequirementsFile(path) ? this.linker.projects.homeOf(path) : folderOf(path);
  }

  private compare(path: string, before: Environment, after: Environment, lock?: Environment): void {
    const { facts, projects, outside } = this.linker;
    const home = this.homeOf(path);
    const own = this.lockAbove(home);
    const installed = new Set([
      ...after.locals,
      ...projects.above(home).flatMap((each) => [...projects.closureOf(each)].map(({ name }) => name)),
    ]);
    const known = new Map<string, boolean>();
    // Code under another lockfile runs in this environment only if it is installed here.
    const runsHere = ({ user }: OutsideUse): boolean =>
      ensure(known, folderOf(user.path), () => {
        const folder = folderOf(user.path);
        const [project] = projects.above(folder);
        const isAlien = this.lockAbove(folder) !== own && this.lockAbove(folder) !== undefined;
        return project === undefined || installed.has(project.name) || !isAlien;
      });
    const isInside = (file: string): boolean =>
      isWithin(home, file) ||
      (LOCKFILES.includes(nameOf(path)) &&
        after.locals.has(projects.above(folderOf(file))[0]?.name ?? '') &&
        this.lockAbove(folderOf(file)) === undefined);
    this.widely(path, 'tools', { label: 'the installed tools', covers: isInside });
    if (before.rest !== after.rest)
      return this.widely(path, 'project', { label: 'the installed distributions', covers: isInside });

    // Poetry's lockfile does not say what the project itself asks for.
    for (const { folder, requires } of projects.all)
      if (isWithin(home, folder)) for (const name of requires) after.direct.add(name);
    const bump = new Bump(before, after, lock);
    if (bump.affected.length === 0) return;
    const uses = outside.filter(runsHere);
    const byDistribution = new Map<string, OutsideUse[]>();
    for (const use of uses) {
      const found = distributionBehind(bump, use);
      if (found !== undefined) append(byDistribution, found, use);
    }
    for (const [name, users] of byDistribution) {
      const to = facts.group(`py-distribution/${path}/${name}`, `the distribution ${name}`, (id) =>
        facts.depend(id, { to: path, kind: 'is installed by', direct: true }, { guess: true }),
      );
      for (const { user, link } of users) facts.depend(user.id, { to, ...link });
    }
    const imported = uses
      .filter(({ kind, link }) => kind === 'import' && link.phase !== 'static')
      .map(({ name }) => name);
    const pervasive = bump.pervasive(unique(imported));
    if (pervasive === undefined) return;
    const label = `the distribution ${pervasive}, which may act without being imported`;
    this.widely(path, 'project', { label, covers: isInside });
  }
}
