// How source files use installed packages and manifests without importing them.
import { groupBy } from '../../../../util/collections.js';
import { extensionOf, folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import { isExact, MODULE } from '../../../../util/path-text.js';
import { dialectOf, isDeclarationFile, isScript } from '../files.js';
import type { Source } from '../link/sources.js';
import { namePattern, splitSpecifier } from '../resolve/subpaths.js';
import type { ChangeContext } from './context.js';
import { hasCommands, isDistinctive, packageNamed, typesPackageOf, wordsIn } from './names.js';

/** What compiles a kind of file, or is imported by the code that comes out. */
const COMPILED_WITH: [RegExp, RegExp][] = [
  [/\.vue$/, /^(vue|@vue\/compiler-.*|vue-template-compiler|sass(-embedded)?|less|stylus|pug)$/],
  [/\.svelte(\.[jt]s)?$/, /^(svelte|svelte-preprocess|sass(-embedded)?|less|stylus)$/],
  [/\.astro$/, /^(astro|sass(-embedded)?|less|stylus)$/],
  [/\.mdx$/, /^@mdx-js\//],
  [/\.(css|pcss|scss|sass|less|styl)$/, /^(postcss|lightningcss|tailwindcss|sass(-embedded)?|node-sass|less|stylus)$/],
];
const JSX_RUNTIMES = ['preact', 'solid-js', 'vue', '@emotion/react', '@builder.io/qwik'];
/** Packages that find the nearest package.json by themselves. */
const MANIFEST_READERS =
  /^(read-(pkg|package)(-up|-json)?|(pkg|package)-(up|conf|config)|pkg-types|pkginfo|local-pkg|meow|yargs|@oclif\/.*)$/;

function linkCompilers({ moves, resolver }: ChangeContext, path: string): void {
  const { tree, workspace } = resolver.layout;
  const folder = folderOf(path);
  const link = { kind: 'is compiled with' };
  for (const [files, packages] of COMPILED_WITH)
    if (files.test(path)) moves.link(path, moves.matching(folder, packages), link);
  if (isScript(path) ? dialectOf(extensionOf(path)) === 'ts' : !path.endsWith('.mdx')) return;
  const runtimes = ['react', ...JSX_RUNTIMES.filter((name) => workspace.declares(name))];
  const found = runtimes.flatMap((name) => [name, typesPackageOf(name)]).flatMap((name) => moves.named(folder, name));
  if (found.length > 0 && /<\/|\/>/.test(tree.text(path))) moves.link(path, found, link);
}

/** `import(`kit/${name}`)`, and the programs that the file starts. */
function linkEffects({ moves, resolver }: ChangeContext, { path, effects }: Source): void {
  const folder = folderOf(path);
  for (const effect of effects) {
    if (effect.kind === 'opaque' || isExact(effect.text)) continue;
    if (effect.kind !== 'import' && !effect.text.startsWith(MODULE)) continue;
    const { name } = splitSpecifier(effect.text.replace(MODULE, ''));
    const link = { kind: 'loads', line: effect.line };
    if (isExact(name)) moves.link(path, moves.named(folder, name), link);
    else moves.guess(path, moves.matching(folder, namePattern(name)), link);
  }
  if (effects.some(({ kind }) => kind === 'run' || kind === 'spawn'))
    moves.guess(path, moves.started(folder, wordsIn(resolver.layout.tree.text(path))), { kind: 'may run' });
}

/** A string may hand a package to another one, as in `target: 'pino-pretty'`. */
function linkStrings({ moves }: ChangeContext, { path, literals }: Source): void {
  for (const { text, line } of literals) {
    if (text.includes(' ') || (text.startsWith('.') && !text.includes('node_modules/'))) continue;
    const found = moves.mentioned(folderOf(path), [text]);
    moves.guess(path, found, { kind: 'names', line });
    moves.trace(found.filter(({ name }) => isDistinctive(name)));
  }
}

/** Declarations that need no import bring the types of the packages that they refer to, to every file around. */
function linkGlobalTypes({ moves, resolver, settingsAt }: ChangeContext, { path, declares }: Source): void {
  const { tree, workspace } = resolver.layout;
  if (!isDeclarationFile(path) && declares !== true) return;
  const names = [...tree.text(path).matchAll(/["']([\w@][\w@./-]*)["']/g)].map(([, name = '']) => packageNamed(name));
  const found = moves.mentioned(folderOf(path), [...names, ...names.map(typesPackageOf)]);
  const settings = settingsAt(workspace.nearest(folderOf(path))?.folder ?? '');
  moves.guess(settings ?? path, found, { kind: 'takes types from', phase: 'static' });
}

export function linkSourceUsers(context: ChangeContext): void {
  for (const source of context.sources.values()) {
    linkCompilers(context, source.path);
    linkEffects(context, source);
    linkStrings(context, source);
    linkGlobalTypes(context, source);
  }
}

/** Code that may read a manifest or a lockfile, or use what they set up, in a way that no path shows. */
export function linkReaders({ facts, sources, resolver, found, moves, scripts }: ChangeContext): void {
  const manifests = [...found.edits.keys()];
  const files = groupBy([...manifests, ...found.lockfiles.map(({ path }) => path), ...found.reflected.keys()], nameOf);
  const read = (path: string, targets: readonly string[], line?: number): void => {
    for (const to of targets) facts.depend(path, { to, kind: 'may read', line, direct: true }, { guess: true });
  };
  const manifestsAbove = (path: string): string[] => manifests.filter((each) => isWithin(folderOf(each), path));
  const all = moves.direct.map(({ move }) => move);
  for (const { path, line, kind, reach, phase } of facts.boundaries.filter((each) => sources.has(each.path))) {
    // A config that closes the boundary speaks of the repository's files, and not of what is installed.
    if (reach === 'code')
      moves.guess(path, kind === 'subprocess' ? all.filter(hasCommands) : all, { kind: 'may use', line, phase });
    else read(path, manifestsAbove(path), line);
    if (kind === 'subprocess' || kind === 'browser') scripts.linkAll(path, () => true);
  }
  for (const { path, literals, imports } of sources.values()) {
    for (const { text, line } of literals) read(path, files.get(text.replace(/^\//, '')) ?? [], line);
    if (manifests.length === 0) continue;
    const usesReader = imports.some(({ specifier }) => MANIFEST_READERS.test(splitSpecifier(specifier).name));
    if (usesReader || resolver.layout.tree.bytes(path).includes('npm_package_')) read(path, manifests);
  }
}
