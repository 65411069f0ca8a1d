// Narrows each effect to the files that it can reach, or else reports it as a boundary.
import { inFolder, isWithin } from '../../../../util/paths.js';
import { ANY, ELSEWHERE, globText, isExact, ROOT, rooted, showText } from '../../../../util/path-text.js';
import { listingOf } from '../../../effects/listing.js';
import { fixedFolderOf } from '../../../effects/places.js';
import { scriptsNamed } from '../../../effects/scripts.js';
import { programName } from '../../../../util/shell/commands.js';
import type { Effect } from '../analysis/effect.js';
import { distributionName } from '../dependencies/names.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { linkApp, linkEntryPoint } from './frameworks.js';
import { linkImported, modulePatterns } from './imports.js';
import type { Link, Linker, User } from './linker.js';
import { linkModuleMention, linkPathMention, linkQuotedImports } from './mentions.js';
import { isWholeProject, linkFile, linkPattern, placesOf, type Use } from './places.js';
import { kindOfProgram } from '../../programs.js';

/** Modules of the standard library that run the code which they are given. */
const RUNS_CODE = /^(unittest|doctest|runpy|pdb|cProfile|profile|trace|timeit|pydoc|compileall|zipapp|code)\b/;
const VERBS: Record<Use, string> = { load: 'loads', name: 'names', read: 'reads', data: 'names' };

/** The effects of one file. */
export class EffectLinker {
  private line = 1;
  private readonly seen = new Set<string>();
  private lastRead = '';
  private readonly isTest: boolean;

  constructor(
    private readonly linker: Linker,
    private readonly user: User,
  ) {
    this.isTest = linker.facts.isTestSide(user.path);
  }

  link(effect: Effect): void {
    const { linker, user } = this;
    this.line = effect.line;
    if (effect.kind === 'opaque') return this.boundary(effect.boundary, effect.reach, effect.detail);
    const { kind, text } = effect;
    // The argument of a read comes again as a string.
    const use = this.lastRead === `${effect.line} ${text}` ? 'read' : 'name';
    this.lastRead = kind === 'read' ? `${effect.line} ${text}` : '';
    // A boundary is reported at each of its lines.
    const key = `${kind} ${use} ${text} ${isExact(text) ? '' : effect.line}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    switch (kind) {
      case 'string':
      case 'setting':
        if (this.isTest) linkQuotedImports(linker, user, text, this.edge('quotes an import of'));
        if (text.includes(ROOT)) return this.embedded(text);
        linkModuleMention(linker, user, text, this.edge('names'), this.isTest || kind === 'setting');
        return linkPathMention(linker, user, text, this.edge('names'), use);
      case 'name':
      case 'keep':
        return this.name(text, kind);
      case 'app':
        return linkApp(linker, user, text, this.edge('installs'));
      case 'metadata':
      case 'description':
        return void linker.outside.push({
          user,
          link: this.edge('asks about'),
          kind: 'metadata',
          name: text,
          readsProse: kind === 'description',
        });
      case 'search-path':
        return;
      case 'import':
        return this.import(text);
      case 'main':
        return this.main(text);
      case 'run':
        return this.run(text);
      case 'program':
        return this.program(text);
      case 'plugins':
        return this.plugins(text);
      case 'read':
        return this.read(text);
      case 'copy':
        return this.copy(text);
      case 'probe':
        return this.probe(text);
    }
  }

  private edge(kind: string): Link {
    return { kind, line: this.line, phase: 'runtime' };
  }

  private boundary(kind: string, reach: 'code' | 'data', detail: string): void {
    this.linker.facts.boundaries.push({ path: this.user.path, line: this.line, kind, reach, detail, phase: 'runtime' });
  }

  private places(text: string): string[] {
    return placesOf(this.linker, this.user.path, text);
  }

  private isFolder(place: string): boolean {
    const { tree } = this.linker;
    return tree.isFolder(tree.follow(place).path);
  }

  /** False when the pattern says too little to narrow anything. */
  private pattern(pattern: string, use: Use, weak = false): boolean {
    const folder = fixedFolderOf(pattern);
    const isWide = isWholeProject(this.linker, this.user.path, folder);
    const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
    // Anywhere at all, a load is only narrowed by a whole file name.
    if (isWide && (known === '' || (use === 'load' && pattern.startsWith(ANY)))) return false;
    linkPattern(this.linker, this.user, pattern, use, this.edge(VERBS[use]), weak || isWide);
    return true;
  }

  private import(text: string): void {
    const { linker, user } = this;
    const name = text.replace(':', '.');
    if (isExact(name)) return linkImported(linker, user, name, this.edge('loads'));
    const found = modulePatterns(linker, user, name);
    if (!found) return this.boundary('dynamic-import', 'code', 'imports a computed name');
    linkImported(linker, user, found.parent, this.edge('loads'));
    for (const pattern of found.patterns) this.pattern(pattern, 'load', true);
  }

  private main(text: string): void {
    const isOwn = isExact(text) && this.linker.modules.isOwn(text, this.linker.modules.find(this.user.path, text));
    if (isOwn) return this.import(`${text}.__main__`);
    if (isExact(text) && STANDARD_LIBRARY.has(text.split('.', 1)[0] ?? '') && !RUNS_CODE.test(text)) return;
    this.boundary('child-interpreter', 'code', `runs the module ${showText(text)}, which may load any file`);
  }

  private run(text: string): void {
    if (text.startsWith(ELSEWHERE)) return this.boundary('runtime-load', 'code', 'runs code from a temporary folder');
    const outcomes = this.places(text).map((place) => {
      if (!isExact(place)) return this.pattern(place, 'load', !this.isTest);
      const script = this.isFolder(place) ? inFolder(place, '__main__.py') : place;
      const real = this.linker.tree.follow(script).path;
      return linkFile(this.linker, this.user, script, 'load', this.edge('runs')) && this.linker.sources.has(real);
    });
    if (isExact(text) ? outcomes.includes(true) : outcomes.length > 0 && outcomes.every(Boolean)) return;
    this.boundary(
      'runtime-load',
      'code',
      isExact(text)
        ? `runs ${showText(text)}, which is no Python source of the repository`
        : 'loads code from a computed path',
    );
  }

  private program(text: string): void {
    const { linker, user } = this;
    const name = programName(text);
    if (!isExact(name) || text.startsWith(ELSEWHERE))
      return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
    const scripts = linker.projects.all.flatMap(({ entryPoints, folder }) =>
      entryPoints
        .filter((entry) => entry.name === name && entry.group.endsWith('_scripts'))
        .map(({ target }) => ({ target, folder })),
    );
    for (const { target, folder } of scripts) this.entryPoint(folder, target);
    if (scripts.length > 0) return;
    if (/^[^/].*\//s.test(text)) return this.run(text);
    linker.outside.push({ user, link: this.edge('runs'), kind: 'string', name });
    for (const path of scriptsNamed(linker.tree, text)) this.run(rooted(path));
    const isInstalled = linker.projects.all.some(({ requires }) => requires.includes(distributionName(name)));
    if (isInstalled || kindOfProgram(name))
      this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
  }

  private entryPoint(folder: string, target: string): void {
    linkEntryPoint(this.linker, this.user.id, folder, target, this.edge('loads'));
  }

  /** Only the repository's own entry points can lead to its code. */
  private plugins(group: string): void {
    const { linker, user } = this;
    linker.outside.push({ user, link: this.edge('loads plugins from'), kind: 'plugins', name: group });
    for (const { entryPoints, folder } of linker.projects.all) {
      for (const entry of entryPoints)
        if (entry.group === group || !isExact(group)) this.entryPoint(folder, entry.target);
      const isHidden = (linker.sources.get(inFolder(folder, 'setup.py'))?.statements ?? []).some(
        ({ value }) =>
          value.type === 'call' && !/^(undefined|dict|string)$/.test(String(value.keywords.get('entry_points')?.type)),
      );
      if (isHidden) this.boundary('plugin-discovery', 'code', 'loads entry points that a setup script computes');
    }
  }

  private read(text: string, use: Use = 'read'): void {
    const outcomes = this.places(text).map((place) =>
      isExact(place) ? linkFile(this.linker, this.user, place, use, this.edge('reads')) : this.pattern(place, 'read'),
    );
    if (!isExact(text) && outcomes.includes(false))
      this.boundary('file-read', 'data', 'reads a file at a computed path');
  }

  private copy(text: string): void {
    // The copy may be run.
    this.read(text, 'name');
    if (text.startsWith(ANY)) return;
    for (const place of this.places(text)) {
      if ((!isExact(place) || this.isFolder(place)) && !this.pattern(inFolder(place, ANY), 'name'))
        this.boundary('file-read', 'code', "copies the project's folder");
    }
  }

  private probe(text: string): void {
    const { linker, user } = this;
    for (const place of text.startsWith(ANY) ? [] : this.places(text)) {
      const to = listingOf(linker.facts, isExact(place) ? place : fixedFolderOf(place), true);
      linker.facts.depend(user.id, { to, ...this.edge('lists'), direct: true });
    }
  }

  /** Paths inside a longer text, as in `--config=PATH`. */
  private embedded(text: string): void {
    for (const path of new Set([text, ...(text.match(/\uE001[^\s"'=,;:)]*/g) ?? [])]))
      if (path.startsWith(ROOT)) this.name(path, 'keep');
  }

  private name(text: string, fate: 'name' | 'keep'): void {
    const { linker, user } = this;
    for (const place of this.places(text.includes('*') ? globText(text) : text)) {
      if (isExact(place) && !this.isFolder(place)) {
        linkFile(linker, user, place, 'name', this.edge('names'));
        continue;
      }
      const folder = isExact(place) ? place : fixedFolderOf(place);
      // A folder above the file is kept to build other paths from. To product code, the working folder is its user's.
      if (fate === 'keep' ? isExact(place) && isWithin(folder, user.path) : !this.isTest && !text.startsWith(ROOT))
        continue;
      const isNarrowed = this.pattern(
        isExact(place) ? inFolder(place, ANY) : place,
        'name',
        isWithin(folder, user.path),
      );
      if (!isNarrowed && fate === 'name') this.boundary('folder', 'code', "hands the project's folder to other code");
    }
  }
}
