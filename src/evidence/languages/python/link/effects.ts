// Links the effects that only Python has, and hands the others to the narrower.
import { ANY, isExact, ROOT, rooted, showText } from '../../../../util/path-text.js';
import { folderOf, inFolder, relativePath } from '../../../../util/paths.js';
import { linkEffect } from '../../../effects/index.js';
import { linkName, linkString } from '../../../effects/names.js';
import { addBoundary, linkOf, type Origin, type Use } from '../../../effects/origin.js';
import type { Link } from '../../../graph/kinds.js';
import type { PythonEffect } from '../analysis/effect.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { appTests, linkApp, linkEntryPoint } from './frameworks.js';
import type { Linker, User } from './linker.js';
import { linkModuleMention, linkPackageMention, linkQuotedImports } from './mentions.js';
import { originOf } from './rules.js';

/** Modules of the standard library that run the code which they are given. */
const RUNS_CODE = /^(unittest|doctest|runpy|pdb|cProfile|profile|trace|timeit|pydoc|compileall|zipapp|code)\b/;
/** Files that any project may have. Product code that names one means its user's. */
const COMMON_SOURCE = new RegExp(`^(${ANY}/|--?[\\w-]+=)?(__\\w+__|setup|conftest)\\.py$`);

function linkMain({ modules }: Linker, origin: Origin, name: string): void {
  if (isExact(name) && modules.isOwn(name, modules.find(origin.path, name)))
    return origin.rules.linkImport?.(origin, `${name}.__main__`);
  if (isExact(name) && STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '') && !RUNS_CODE.test(name)) return;
  addBoundary(origin, 'child-interpreter', 'code', `runs the module ${showText(name)}, which may load any file`);
}

/** Only the repository's own entry points can lead to its code. */
function linkPlugins(linker: Linker, origin: Origin, group: string): void {
  for (const { entryPoints, folder } of linker.projects.all) {
    for (const { target } of entryPoints.filter((entry) => entry.group === group || !isExact(group)))
      linkEntryPoint(linker, origin.node, folder, target, linkOf(origin, 'load'));
    const isHidden = (linker.sources.get(inFolder(folder, 'setup.py'))?.statements ?? []).some(
      ({ value }) =>
        value.type === 'call' && !/^(undefined|dict|string)$/.test(String(value.keywords.get('entry_points')?.type)),
    );
    if (isHidden) addBoundary(origin, 'plugin-discovery', 'code', 'loads entry points that a setup script computes');
  }
}

function linkPaths(origin: Origin, text: string, use: Use): void {
  // Paths may lie inside a longer text, as in `--config=PATH`, and pytest writes a test's name after its file's.
  if (text.includes(ROOT)) {
    for (const path of new Set([text, ...(text.match(/\uE001[^\s"'=,;:)]*/g) ?? [])]))
      if (path.startsWith(ROOT)) linkName(origin, path, 'keep');
  } else if (origin.isTest || !COMMON_SOURCE.test(text)) linkString(origin, text.replace(/::.*/, ''), use);
}

/** The folder of its project that holds the code, such as `src`. */
function topFolderOf({ rules, path }: Origin): string {
  const project = rules.projectOf?.(path) ?? '';
  return inFolder(project, relativePath(project, folderOf(path)).split('/')[0] ?? '').replace(/\/$/, '');
}

function link(linker: Linker, user: User, origin: Origin, effect: PythonEffect, use: Use): void {
  const edge = (kind: Link['kind']): Link => ({ kind, line: effect.line, phase: 'runtime' });
  switch (effect.kind) {
    case 'string':
    case 'setting':
      if (origin.isTest) linkQuotedImports(linker, user, effect.text, edge('quotes an import of'));
      linkModuleMention(linker, user, effect.text, edge('names'), origin.isTest || effect.kind === 'setting');
      if (use === 'name') linkPackageMention(linker, origin, effect.text, effect.kind === 'setting');
      return linkPaths(origin, effect.text, use);
    case 'app-name':
      linkModuleMention(linker, user, effect.text, edge('names'), true);
      linkPackageMention(linker, origin, effect.text, true, (folder) => appTests(linker, folder));
      return linkPaths(origin, effect.text, use);
    case 'word':
      linkPackageMention(linker, origin, effect.text, true);
      return linkEffect(origin, effect);
    case 'app':
      return linkApp(linker, user, effect.text, edge('installs'));
    case 'metadata':
    case 'description': {
      const readsProse = effect.kind === 'description';
      return void linker.outside.push({
        user,
        link: edge('asks about'),
        kind: 'metadata',
        name: effect.text,
        readsProse,
      });
    }
    case 'list': {
      // Product code lists its own folders, or one that its caller names.
      const isOwn = !origin.isTest && effect.text.startsWith(ANY);
      return linkEffect(origin, isOwn ? { ...effect, text: rooted(inFolder(topFolderOf(origin), ANY)) } : effect);
    }
    case 'search-path':
      return;
    case 'main':
      return linkMain(linker, origin, effect.text);
    case 'plugins':
      linker.outside.push({ user, link: edge('loads plugins from'), kind: 'plugins', name: effect.text });
      return linkPlugins(linker, origin, effect.text);
    default:
      return linkEffect(origin, effect);
  }
}

/** The effects of one file. */
export function linkEffects(linker: Linker, user: User, effects: readonly PythonEffect[]): void {
  const file = originOf(linker, user);
  const seen = new Set<string>();
  let lastRead = '';
  for (const effect of effects) {
    const { kind, line } = effect;
    const text = kind === 'opaque' ? ANY + effect.detail : effect.text;
    // The argument of a read or an import comes again as a string.
    const use = lastRead === `${line} ${text}` ? 'read' : 'name';
    lastRead = kind === 'read' || kind === 'import' ? `${line} ${text}` : '';
    // A boundary is reported at each of its lines.
    const key = `${kind} ${use} ${text} ${isExact(text) ? '' : line}`;
    if (!seen.has(key)) link(linker, user, { ...file, line }, effect, use);
    seen.add(key);
  }
}
