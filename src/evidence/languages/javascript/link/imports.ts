import type { Tree } from '../../../../git/tree.js';
import { extensionOf, folderOf, foldersUpFrom, inFolder, nameOf } from '../../../../util/paths.js';
import type { FoundBoundary } from '../../../graph/facts.js';
import { isRelative } from '../../../../util/path-text.js';
import type { Link } from '../../../graph/kinds.js';
import { importedParts } from '../dependencies/manifest-parts.js';
import { isPlatformModule } from '../resolve/outside.js';
import type { Resolution } from '../resolve/resolver.js';
import type { Import } from '../scan/scan-result.js';
import { linkResolution, type Linker } from './linker.js';
import type { Source } from './sources.js';

const BROWSER_DRIVERS =
  /^(@playwright\/(test|experimental-ct-.*)|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
/** Tools that put imports into files that do not write them. */
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;

/** A query or a loader may give a module's text in place of its exports. */
const LOADER = /[?!]/;

const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;

/** Vue compiles the types in `defineProps<T>()` into code, so all that they are made of counts at run time. */
function linkCompiledTypes(
  { facts, resolver, sources }: Linker,
  path: string,
  files: readonly string[],
  line: number,
): void {
  for (const file of files) {
    const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
      const reached = new Set([file]);
      for (const current of reached) {
        facts.depend(id, { to: current, kind: 'includes', direct: true });
        for (const { specifier } of sources.get(current)?.imports ?? [])
          for (const next of resolver.resolve(current, specifier).files) reached.add(next);
      }
    });
    facts.depend(path, { to, kind: 'compiles', line });
  }
}

function linkManualMocks(
  { facts, resolver }: Linker,
  path: string,
  { specifier, line }: Import,
  found: Resolution,
): void {
  const beside = found.files.map((file) =>
    inFolder(folderOf(file), `__mocks__/${nameOf(file).replace(/\.[^.]+$/, '')}`),
  );
  const forPackage = isRelative(specifier)
    ? []
    : foldersUpFrom(folderOf(path)).map((folder) => inFolder(folder, `__mocks__/${specifier.replace(/^node:/, '')}`));
  for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock)))
    facts.depend(path, { to, kind: 'mocks with', line });
}

function isForeignCode(tree: Tree, file: string): boolean {
  if (FOREIGN_CODE.test(extensionOf(file))) return true;
  return file.endsWith('.md') && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file));
}

/** What an import may bring in that the graph does not show. */
function hiddenReach(
  tree: Tree,
  specifier: string,
  { status, files }: Resolution,
): Pick<FoundBoundary, 'kind' | 'detail'> | undefined {
  const isBare = !specifier.startsWith('.');
  if (isBare && BROWSER_DRIVERS.test(specifier))
    return { kind: 'browser', detail: 'drives a browser, which may load anything that is served' };
  if (isBare && AUTO_IMPORTERS.test(specifier))
    return { kind: 'auto-import', detail: `uses ${specifier}, which adds imports that the code does not show` };
  if (files.some((file) => isForeignCode(tree, file)) && !specifier.includes('?'))
    return { kind: 'unparsed', detail: `imports ${specifier}, whose own imports cannot be read` };
  return status === 'unresolved'
    ? { kind: 'unresolved-import', detail: `imports "${specifier}", which resolves to nothing` }
    : undefined;
}

function withManifestParts({ facts, resolver }: Linker, importer: string, found: Resolution): Resolution {
  if (!found.files.some((file) => file.endsWith('package.json'))) return found;
  return { ...found, files: found.files.flatMap((file) => importedParts(facts, resolver.layout, importer, file)) };
}

/** `keepsInlineTypes` says whether some runner keeps `import { type A }` whatever tsconfig says. */
export function linkImports(linker: Linker, { path, imports, unreadable }: Source, keepsInlineTypes: boolean): void {
  const { facts, resolver } = linker;
  if (unreadable !== undefined) facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: unreadable });
  const compilesTypes =
    path.endsWith('.vue') && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
  for (const imported of imports) {
    const { specifier, kind, line } = imported;
    const found = resolver.resolve(path, specifier, kind === 'style' || kind === 'asset');
    // In markup, a link to a folder or a page of the site is no dependency on a package.
    if (kind === 'asset' && !/\.\w+([?#].*)?$/.test(specifier)) continue;
    const isErased =
      kind === 'types' ||
      (kind === 'inline-types' &&
        !keepsInlineTypes &&
        !resolver.layout.tsconfigs.above(folderOf(path)).some(({ keepsImports }) => keepsImports));
    const link: Link = {
      kind: kind === 'mock' ? 'mocks' : isErased ? 'imports types from' : LOADER.test(specifier) ? 'loads' : 'imports',
      line,
      phase: isErased ? 'static' : undefined,
    };
    linkResolution(
      linker,
      path,
      withManifestParts(linker, path, found),
      link,
      kind === 'asset' || specifier.includes('?raw') ? { passive: true } : undefined,
    );
    if (isErased && compilesTypes) {
      linkCompiledTypes(linker, path, found.files, line);
      linker.packageImports.push({ from: path, installed: found.installed, link: { kind: 'compiles', line } });
    }
    if (kind === 'code' && found.status === 'outside' && !isPlatformModule(specifier))
      facts.outsideImports.push({ path, line, module: specifier });
    if (kind === 'mock') linkManualMocks(linker, path, imported, found);
    const hidden = (kind === 'code' || kind === 'style') && hiddenReach(resolver.layout.tree, specifier, found);
    if (hidden) facts.boundaries.push({ path, line, ...hidden, reach: 'code', phase: 'runtime' });
  }
}
