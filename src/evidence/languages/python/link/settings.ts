// Manifests, tool configs and lockfiles, each as the parts that concern different code.
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import type { Phase } from '../../../../core/plan/input.js';
import type { Tree } from '../../../../git/tree.js';
import { distributionsIn, homeOf, isPackageList, lockAbove } from '../dependencies/distributions.js';
import { fieldsFor, withoutDescription, type Concern } from '../dependencies/fields.js';
import { LOCKFILES } from '../dependencies/lockfiles.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import { python } from '../descriptor.js';
import { PYTEST_FILES } from '../discover/pytest-config.js';
import { isSample, isSource } from '../files.js';
import { readDocument } from '../project/documents.js';
import { MANIFESTS } from '../project/manifest.js';
import { includedFiles } from './included-files.js';
import { Installation } from './installation.js';
import type { Linker } from './linker.js';
import { linkMetadataReaders } from './metadata.js';

/** Files of which any edit concerns the tests. */
const TEST_SETTINGS = /^(\.python-version|\.coveragerc|\.env(\.test(ing)?)?|uv\.toml|poetry\.toml)$/;
const BUILD_SCRIPT = /^((setup|build|hatch_build|pdm_build)\.py|MANIFEST\.in)$/;
const PROJECT = 'the settings of the project';
const TESTS = 'the settings of the tests';

/** What settings may act on, beside the sources. */
export interface Governed {
  /** By path, each test's node. */
  tests: ReadonlyMap<string, string>;
  /** The checks of which it is not known what they take from Python's environment. */
  otherChecks: { check: { id: string }; folder: string }[];
}

type Kind = 'config' | 'packageList' | 'buildScript' | 'testSettings';

function kindOf({ projects }: Linker, path: string): Kind | undefined {
  const name = nameOf(path);
  if (PYTEST_FILES.includes(name)) return 'config';
  if (isPackageList(path)) return 'packageList';
  if (BUILD_SCRIPT.test(name) && projects.at(folderOf(path))) return 'buildScript';
  return TEST_SETTINGS.test(name) ? 'testSettings' : undefined;
}

/** Links one file to the code in `home`. */
class SettingsFile {
  private covers = (file: string): boolean => isWithin(this.home, file);

  constructor(
    private readonly linker: Linker,
    private readonly governed: Governed,
    private readonly path: string,
    private readonly home: string,
  ) {
    for (const { check, folder } of governed.otherChecks)
      if (isWithin(home, folder) || isWithin(folder, home) || isWithin(folder, path))
        linker.facts.use(check, { to: path, kind: 'uses', direct: true }, { guess: true });
  }

  private linkConfig(to: string, who: 'tests' | 'code'): void {
    const { facts, sources, tree } = this.linker;
    const code = who === 'code' ? [...sources.keys(), ...tree.symlinks.filter(isSource)] : [];
    for (const path of code) if (this.covers(path)) facts.depend(path, { to, kind: 'is configured by' });
    for (const [path, id] of this.governed.tests)
      if (this.covers(path)) facts.depend(id, { to, kind: 'is configured by' });
  }

  /** The node for any edit of the file. */
  private whole(label: string, phase?: Phase): string {
    const { facts } = this.linker;
    return facts.group(`py-settings/${this.path}/${phase ?? ''}/${label}/${this.home}`, label, (id) =>
      facts.depend(id, { to: this.path, kind: 'is configured by', direct: true, phase }, { guess: true }),
    );
  }

  /** Where `read` gives nothing, the whole file counts. */
  private part(name: string, read: (tree: Tree) => unknown, label?: string): string {
    const { path } = this;
    return this.linker.facts.part(`py-${name}/${path}`, () => ({
      isDecidedBy: (changed) => changed === path,
      valueIn: (tree) => read(tree) ?? { blob: tree.entry(path)?.id },
      shown: label === undefined ? undefined : { label: () => label, edge: { kind: 'is configured by', direct: true } },
    }));
  }

  private installation(): void {
    const { linker, path, home } = this;
    const { tree, projects } = linker;
    const installed = distributionsIn(tree, path).value;
    // A lockfile also covers the projects that it installs from elsewhere, unless they have their own.
    if (installed && LOCKFILES.includes(nameOf(path)))
      this.covers = (file) =>
        isWithin(home, file) ||
        (installed.environment.locals.has(projects.above(folderOf(file))[0]?.name ?? '') &&
          lockAbove(tree, folderOf(file)) === undefined);
    const rest = (other: Tree): unknown => distributionsIn(other, path).value?.environment.rest;
    this.linkConfig(this.part('environment', rest, 'the installed distributions'), 'code');
    for (const to of installed ? new Installation(linker, path, installed).linkUsers() : [])
      this.linkConfig(to, 'code');
  }

  private explain(error: string | undefined): void {
    if (error === undefined) this.linker.facts.markExplained(this.path);
    else this.linker.facts.markUnexplained(this.path, `${this.path} ${error}.`);
  }

  config(): void {
    const { linker, path } = this;
    const fields = (concerns: Concern[], label?: string): string =>
      this.part(
        `config-${concerns.join('-')}`,
        (tree) => fieldsFor(concerns, path, readDocument(tree, path).value),
        label,
      );
    this.explain(readDocument(linker.tree, path).error);
    this.linkConfig(fields(['project'], PROJECT), 'code');
    this.linkConfig(fields(['tests'], TESTS), 'tests');
    linkMetadataReaders(linker, path, fields(['metadata', 'requirements']));
    if (MANIFESTS.includes(nameOf(path))) this.installation();
    this.linkConfig(this.whole(PROJECT, 'static'), 'code');
  }

  packageList(): void {
    const { linker, path } = this;
    const { value, error } = distributionsIn(linker.tree, path);
    if (error !== undefined || (value && linker.facts.isAnalyzed(path))) this.explain(error);
    this.installation();
    this.linkConfig(this.whole('the installed tools', 'static'), 'code');
  }

  buildScript(): void {
    const { linker, path } = this;
    const build = (tree: Tree): unknown => (tree.isFile(path) ? withoutDescription(tree.text(path)) : undefined);
    this.explain(undefined);
    this.linkConfig(this.part('build', build, PROJECT), 'code');
    linkMetadataReaders(linker, path, path);
    this.linkConfig(this.whole(PROJECT, 'static'), 'code');
  }

  testSettings(): void {
    this.linkConfig(this.whole(TESTS), 'tests');
  }

  included(): void {
    this.linkConfig(this.whole(PROJECT), 'code');
  }
}

/** Each file may be tied to all sources and take long to parse, so its edges are deferred. */
export async function linkSettings(linker: Linker, governed: Governed): Promise<void> {
  const { facts, tree, sources } = linker;
  const kinds = new Map(
    tree.paths.flatMap((path) => {
      const kind = kindOf(linker, path);
      return kind && !isSample(path) ? [[path, kind] as const] : [];
    }),
  );
  await tree.load([...kinds.keys()].filter(isRequirementsFile), undefined, () => undefined);
  const defer = (path: string, home: string, kind: Kind | 'included'): void =>
    facts.defer(
      python.id,
      (changed) => changed.includes(path),
      (later) => new SettingsFile({ ...linker, facts: later }, governed, path, home)[kind](),
    );
  for (const [path, kind] of kinds) {
    const home = homeOf(tree, path);
    defer(path, home, kind);
    for (const other of includedFiles(tree, path))
      if (!kinds.has(other) || !isWithin(homeOf(tree, other), home)) defer(other, home, 'included');
    // A list that no Python code lies under is for something that is not seen here.
    if (
      kind === 'testSettings' ||
      (kind === 'packageList' && ![...sources.keys()].some((file) => isWithin(home, file)))
    )
      continue;
    facts.analyzed.add(path);
    if (LOCKFILES.includes(nameOf(path))) facts.traced.add(path);
  }
}
