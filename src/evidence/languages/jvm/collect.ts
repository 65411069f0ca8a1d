import { unique } from '../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Catalog } from '../../catalog/catalog.js';
import { linkChecks, looseData } from '../compiled/checks.js';
import { CompiledEffects } from '../compiled/effects.js';
import { climbs, hasKnownStart } from '../compiled/paths.js';
import { linkForeignUsers } from '../compiled/foreign.js';
import type { Places } from '../compiled/places.js';
import type { DataTest } from '../../effects/data-files.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import { filesWithin } from '../../files/folders.js';
import { textBehind } from '../../files/linked-files.js';
import type { Build, Unreadable, Module } from './build.js';
import { pomPart } from './pom-part.js';
import { JAVA, programsStarted } from './programs.js';
import { isProse } from '../../files/prose.js';

const TOOL = String.raw`(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
/** A path that leaves the module, in one string or as the arguments of `Path.of`. */
const CLIMBING_PATH =
  /"(?:[^"\n]{0,100}?(?:[:=]|\}\/))?((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const STEPS_UP = /\b(getParent(File)?\(|resolveSibling\()|\.parent(File)?\b/;
const OWN_FOLDER = /"(user\.dir|basedir)"|\b(File|get|of|Path)\("\.?"\)/;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;

/** Test fixtures, which Gradle publishes to other projects, are not among these. */
export function isTestFile(folder: string, path: string): boolean {
  return /^(src\/(test|it|\w+Tests?)|test)\//.test(relativePath(folder, path));
}

class JvmLinker {
  private readonly places: Places;
  private readonly effects: CompiledEffects;
  private readonly folders: Set<string>;
  /** By a build's folder. */
  private readonly unreadables: Map<string, Unreadable | undefined>;

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly builds: readonly Build[],
    private readonly checked: ReadonlySet<string>,
    private readonly isLooseData: DataTest,
  ) {
    this.effects = new CompiledEffects(facts, tree, JAVA);
    this.places = this.effects.places;
    this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
    this.unreadables = new Map(builds.map(({ folder, unreadable }) => [folder, unreadable]));
  }

  node(folder: string, isTests: boolean): string {
    const name = folder || '.';
    if (isTests) return this.facts.group(`jvm-tests/${folder}`, `the tests of ${name}`);
    const unreadable = this.unreadables.get(folder);
    return this.facts.group(
      `jvm/${folder}`,
      unreadable ? `the whole build in ${name} (${unreadable.path} ${unreadable.detail})` : `the module ${name}`,
    );
  }

  /** The folder of the module that holds a path. */
  private ownerOf(path: string): string | undefined {
    return foldersUpFrom(path).find((folder) => this.folders.has(folder));
  }

  private linkSettings({ folder, settings }: Module): void {
    for (const place of unique(settings)) {
      const isPom = nameOf(place) === 'pom.xml';
      if (isPom) this.facts.markAnalyzed(place);
      const to = isPom ? pomPart(this.facts, this.tree, place) : place;
      if (this.tree.has(place))
        this.facts.depend(this.node(folder, false), { to, kind: 'is built with', direct: true });
      else if (this.tree.isFolder(place)) this.places.depend(this.node(folder, false), place, { explains: true });
    }
  }

  private linkMentions({ folder, mentions }: Module): void {
    const named = mentions.flatMap(({ text, folders }) =>
      hasKnownStart(text) || text.includes('/')
        ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({ text, place })))
        : [],
    );
    const isMeant = ({ text, place }: { text: string; place: string }): boolean => {
      if (this.tree.has(place)) return this.ownerOf(folderOf(place)) !== folder || !isTestFile(folder, place);
      // Its own files are linked already, and a word such as "core" is a module's name before it is a folder's.
      const isOwn = this.ownerOf(place) === folder;
      return climbs(text)
        ? !isOwn
        : !isOwn &&
            !isWithin(place, folder) &&
            (text.includes('/') || !this.folders.has(place)) &&
            !/^src(\/|$)/.test(text);
    };
    const node = this.node(folder, false);
    for (const place of unique(named.filter(isMeant).map((each) => each.place))) {
      if (nameOf(place) === 'pom.xml' && this.tree.has(place)) {
        this.facts.markExplained(place);
        this.facts.depend(node, { to: pomPart(this.facts, this.tree, place), kind: 'names' }, { passive: true });
      } else this.places.depend(node, place, { explains: !isWithin(place, folder) });
    }
  }

  private linkNamedPaths(folder: string, path: string): void {
    const bytes = this.tree.isFile(path) && this.tree.bytes(path);
    if (!bytes || !(bytes.includes('".') || bytes.includes('../') || bytes.includes(0))) return;
    const text = this.tree.text(path);
    for (const { 1: first = '', 2: rest = '', index } of text.matchAll(CLIMBING_PATH)) {
      const isSure = TAKES_PATH.test(text.slice(Math.max(0, index - 140), index));
      const parts = isSure ? [...rest.matchAll(/"([^"]*)"/g)].map(([, part]) => part) : [];
      const written = [first, ...parts].join('/');
      if (isSure || /\w/.test(written))
        this.places.link(this.node(folder, isTestFile(folder, path)), folder, {
          text: written,
          isSure,
          explains: isSure,
        });
    }
  }

  /** Code that steps up from its working folder may join any of its strings to a folder above. */
  private linkPathsFromAbove(folder: string, path: string): void {
    const text = textBehind(this.tree, path);
    if (!STEPS_UP.test(text) || !OWN_FOLDER.test(text)) return;
    for (const [, written = ''] of text.matchAll(/"\/?(\w[\w./-]{0,200})"/g)) {
      for (const above of foldersUpFrom(folder).slice(1))
        this.places.link(this.node(folder, isTestFile(folder, path)), above, {
          text: written,
          isSure: true,
          explains: false,
        });
    }
  }

  private linkPrograms(folder: string, path: string, node: string): void {
    const text = textBehind(this.tree, path);
    if (!text.includes('ProcessBuilder') && !text.includes('getRuntime')) return;
    const isTest = isTestFile(folder, path);
    if (isTest) this.facts.markTestSide(path);
    this.facts.depend(node, { to: path, kind: 'includes' });
    for (const effect of programsStarted(text)) this.effects.link({ path, node: path, cwd: folder, isTest }, effect);
  }

  private linkFiles(folder: string): void {
    const { facts } = this;
    const isChecked = this.checked.has(folder);
    for (const path of filesWithin(this.tree, folder, (inner) => this.folders.has(inner))) {
      const isCode = ecosystemOfSource(path) === 'jvm';
      const isSource = isChecked && (relativePath(folder, path).startsWith('src/') || isCode);
      // A module may build a web front end, but one that only gathers others does not.
      const mayBeInput = isChecked ? !isProse(path) : this.isLooseData(path, folder);
      if (path === inFolder(folder, 'pom.xml') || (!isSource && !mayBeInput)) continue;
      const node = this.node(folder, isTestFile(folder, path));
      facts.depend(node, { to: path, kind: 'includes' }, { guess: !isSource, passive: true });
      if (!isSource || !isCode) continue;
      facts.markAnalyzed(path);
      facts.depend(path, { to: node, kind: 'belongs to' });
      this.linkNamedPaths(folder, path);
      this.linkPathsFromAbove(folder, path);
      this.linkPrograms(folder, path, node);
    }
  }

  /** What lies in a build's root folder and in no sources may be a setting that a plugin finds by itself. */
  private linkRootFiles({ folder, modules }: Build): void {
    const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || '.'}`, (id) => {
      for (const to of filesWithin(
        this.tree,
        folder,
        (inner) => this.folders.has(inner) || inner === inFolder(folder, 'src'),
      ))
        if (this.isLooseData(to, folder))
          this.facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
    for (const module of modules) this.facts.depend(this.node(module.folder, false), { to: shared, kind: 'may read' });
  }

  async link(): Promise<void> {
    const modules = this.builds.flatMap((build) => build.modules);
    for (const module of modules) this.linkSettings(module);
    for (const folder of this.folders) this.linkFiles(folder);
    for (const build of this.builds) this.linkRootFiles(build);
    await this.places.linkData(this.folders);
    for (const module of modules) {
      const { folder, needs } = module;
      this.facts.depend(this.node(folder, true), { to: this.node(folder, false), kind: 'tests' });
      this.linkMentions(module);
      const distinct = new Map(needs.map((need) => [JSON.stringify(need), need]));
      for (const { folder: needed, isForTests, withTests } of distinct.values()) {
        const owner = this.ownerOf(needed);
        if (owner !== undefined && owner !== folder)
          this.facts.depend(this.node(folder, isForTests), { to: this.node(owner, withTests), kind: 'needs' });
      }
    }
  }
}

export async function collect(
  catalog: Catalog,
  given: Facts,
  tree: Tree,
  builds: readonly Build[],
  checked: ReadonlySet<string>,
): Promise<Facts> {
  await tree.load(tree.paths.filter((path) => ecosystemOfSource(path) === 'jvm'));
  const facts = new FactsBuilder(given);
  const linker = new JvmLinker(facts, tree, builds, checked, looseData(facts, catalog, 'jvm'));
  await linker.link();
  linkChecks(facts, catalog, tree, {
    ecosystem: 'jvm',
    plainCommand: PLAIN_COMMAND,
    testsOf: (folder) => linker.node(folder, true),
  });
  // Any module may be the program that another language's tests start.
  const programs = new Map(
    checked.size > 0 ? [['java', [...checked].map((folder) => linker.node(folder, false))]] : [],
  );
  await linkForeignUsers(facts, catalog, tree, {
    ecosystem: 'jvm',
    libraries: [],
    programs,
    launch: /\b(mvnw?|gradlew?)\b/,
  });
  return facts;
}
