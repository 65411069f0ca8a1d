// Effects that run other code: a computed import, a script, a program.
import { folderOf } from '../../../../util/paths.js';
import {
  ANY,
  CWD,
  ELSEWHERE,
  isAnchored,
  isExact,
  isRelative,
  MODULE,
  resolveText,
  rooted,
  showText,
} from '../../../../util/path-text.js';
import { programName } from '../../../../util/shell/commands.js';
import { splitSpecifier } from '../resolve/subpaths.js';
import { wholePackage } from './linker.js';
import { namePattern } from './places.js';
import type { Site } from './site.js';
import { kindOfProgram } from '../../programs.js';

/** `kit-${name}` or `@kit/${name}`. */
const COMPUTED_PACKAGE = /^(?!\.)(@\w[\w.-]*\/)?[\w.-]*\uE000/;

function withoutQuery(text: string): string {
  return text.replace(/\?.*$/s, '');
}

function importedPlaces(site: Site, text: string): string[] {
  if (isRelative(text)) return site.places(`${rooted(folderOf(site.path))}/${text}`);
  return text.startsWith('/') ? site.places(CWD + text) : site.linker.resolver.mappedPaths(site.path, text);
}

function isOutside({ layout }: Site, text: string, name: string): boolean {
  if (/^(node|https?):/.test(text)) return true;
  return isExact(name) ? layout.isOutsidePackage(name) : COMPUTED_PACKAGE.test(name);
}

/** False when what is known of the specifier does not narrow it. */
function linkComputedImport(site: Site, text: string): boolean {
  if (isExact(text)) return site.linkModule(text, 'load');
  if (text.startsWith('data:')) return false;
  if (text.startsWith(ANY)) return site.linkPattern(text, 'load');
  const { name } = splitSpecifier(text);
  const packages = /^[./]/.test(text) ? [] : site.layout.workspace.packagesMatching(namePattern(name));
  for (const manifest of packages) site.depend(wholePackage(site.linker, manifest), 'load');
  const outcomes = importedPlaces(site, text).map((place) => site.linkPattern(place, 'load'));
  if (outcomes.length > 0) return outcomes.every(Boolean);
  return packages.length > 0 || isOutside(site, text, name);
}

export function linkImport(site: Site, text: string): void {
  if (isAnchored(text) || text.startsWith('file:')) return linkScript(site, text);
  if (isExact(text)) {
    if (!site.linkModule(text, 'load'))
      site.boundary('unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
  } else if (!linkComputedImport(site, withoutQuery(text)))
    site.boundary('dynamic-import', 'code', 'imports a computed name');
}

function linkCommand(site: Site, name: string, isInstalled: boolean): void {
  const { workspace } = site.layout;
  // A command that lies in node_modules itself is not the repository's.
  const bins = workspace.binsNamed(name).filter((bin) => !bin.includes('node_modules/'));
  for (const bin of bins) linkScript(site, rooted(bin));
  if (bins.length === 0 && (isInstalled || kindOfProgram(name) || workspace.mayProvide(name)))
    site.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
}

export function linkScript(site: Site, text: string): void {
  if (text.startsWith(MODULE)) return linkImport(site, text.slice(1));
  if (text.startsWith(ELSEWHERE)) return site.boundary('eval', 'code', 'runs code from a temporary folder');
  const places = site.places(withoutQuery(text));
  const [installed] = places.flatMap((place) => /node_modules\/(?:\.bin\/)?(.+)$/.exec(place)?.[1] ?? []);
  if (installed !== undefined) return linkCommand(site, splitSpecifier(installed).name, true);
  const outcomes = places.map((place) =>
    isExact(place) ? site.linkModule(rooted(place), 'load') : site.linkPattern(place, 'load'),
  );
  if (!isExact(text)) {
    if (outcomes.includes(false)) site.boundary('dynamic-import', 'code', 'loads code from a computed path');
  } else if (outcomes.length > 0 && !outcomes.includes(true))
    site.boundary('dynamic-import', 'code', `runs ${showText(text)}, which is not in the repository`);
}

export function linkProgram(site: Site, text: string, cwd: string): void {
  if (!isExact(text)) return site.boundary('subprocess', 'code', 'starts a program whose name is computed');
  const isPath = isAnchored(text) || (text.includes('/') && !text.startsWith('/'));
  if (!isPath) return linkCommand(site, programName(text), false);
  const { tree, finder } = site.layout;
  const script = resolveText([cwd, text]);
  const files = site.places(script).flatMap((place) => finder.find(place));
  linkScript(site, script);
  if (files.some((file) => tree.isFile(file) && !site.linker.sources.has(file)))
    site.boundary('subprocess', 'code', `runs ${showText(text)}, which is not JavaScript`);
}
