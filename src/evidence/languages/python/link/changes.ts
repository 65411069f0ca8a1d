// Manifests, tool configs and lockfiles reach what their edit concerns, so these edges depend on the change.
import { ensure, unique } from '../../../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import type { Environment } from '../dependencies/environment.js';
import { concernsOfEdit, onlyDescribes, requestedBy, type Concern } from '../dependencies/fields.js';
import { LOCKFILES } from '../dependencies/lockfiles.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import { PYTEST_FILES } from '../discover/pytest-config.js';
import { isSample } from '../files.js';
import { readDocument } from '../project/documents.js';
import { borrowerFinder } from './borrowers.js';
import { environmentIn, Installation, lockAbove } from './installation.js';
import type { Linker } from './linker.js';
import { linkMetadataReaders } from './metadata.js';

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
    facts.markAnalyzed(path);
    if (!this.isEdited(path) || !onlyDescribes(comparison.before.text(path), comparison.head.text(path)))
      return this.widely(path, 'project');
    this.widely(path, 'tools');
    linkMetadataReaders(this.linker, path);
  }

  private isEdited(path: string): boolean {
    const { before, head } = this.linker.comparison;
    return before.has(path) && head.has(path) && before.entry(path)?.id !== head.entry(path)?.id;
  }

  private config(path: string): void {
    const { comparison, facts, projects } = this.linker;
    const before = readDocument(comparison.before, path).value;
    const { value: after, error } = readDocument(comparison.head, path);
    if (error !== undefined) facts.markUnexplained(path, `${path} ${error}.`);
    if (after || !comparison.head.has(path)) facts.markAnalyzed(path);
    if (!before || !after || !this.isEdited(path)) return this.widely(path, 'project');
    const concerns = concernsOfEdit(path, before, after);
    this.widely(path, 'tools');
    for (const concern of ['project', 'tests'] as const) if (concerns.has(concern)) this.widely(path, concern);
    if (concerns.has('metadata') || concerns.has('requirements')) linkMetadataReaders(this.linker, path);
    if (!concerns.has('requirements')) return;
    const locals = new Set(projects.all.map(({ name }) => name));
    const lock = lockAbove(comparison.head, folderOf(path));
    this.compare(
      path,
      requestedBy(before, locals),
      requestedBy(after, locals),
      lock === undefined ? undefined : environmentIn(comparison.head, lock).value,
    );
  }

  private lockfile(path: string): void {
    const { comparison, facts, sources } = this.linker;
    const before = environmentIn(comparison.before, path).value;
    const { value: after, error } = environmentIn(comparison.head, path);
    if (error !== undefined) facts.markUnexplained(path, `${path} ${error}.`);
    const home = this.homeOf(path);
    // A list that no Python code lies under is for something that is not seen here.
    if ((after || !comparison.head.has(path)) && [...sources.keys()].some((file) => isWithin(home, file))) {
      facts.markAnalyzed(path);
      if (LOCKFILES.includes(nameOf(path))) facts.traced.add(path);
    }
    if (before && after && this.isEdited(path)) this.compare(path, before, after);
    else this.widely(path, 'project', { label: 'the installed distributions' });
  }

  /** The folder whose code runs with what a file installs. Requirements are often kept beside or below it. */
  private homeOf(path: string): string {
    return isRequirementsFile(path) ? this.linker.projects.homeOf(path) : folderOf(path);
  }

  private compare(path: string, before: Environment, after: Environment, lock?: Environment): void {
    const installation = new Installation(this.linker, path, this.homeOf(path), after);
    const covers = (file: string): boolean => installation.covers(file);
    this.widely(path, 'tools', { label: 'the installed tools', covers });
    if (before.rest !== after.rest)
      return this.widely(path, 'project', { label: 'the installed distributions', covers });
    const pervasive = installation.linkUsers(before, lock);
    if (pervasive !== undefined)
      this.widely(path, 'project', {
        label: `the distribution ${pervasive}, which may act without being imported`,
        covers,
      });
  }
}
