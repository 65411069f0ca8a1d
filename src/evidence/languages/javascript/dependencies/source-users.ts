// How source files use installed packages without importing them.
import { extensionOf, folderOf } from '../../../../util/paths.js';
import { isExact, MODULE } from '../../../../util/path-text.js';
import type { Link } from '../../../graph/kinds.js';
import { dialectOf, isDeclarationFile, isScript } from '../files.js';
import type { Source } from '../link/sources.js';
import { namePattern, splitSpecifier } from '../resolve/subpaths.js';
import type { PackageContext } from './context.js';
import { isDistinctive, packageNamed, typesPackageOf, wordsIn } from './names.js';

/** What compiles a kind of file, or is imported by the code that comes out. */
const COMPILED_WITH: [RegExp, RegExp][] = [
  [/\.vue$/, /^(vue|@vue\/compiler-.*|vue-template-compiler|sass(-embedded)?|less|stylus|pug)$/],
  [/\.svelte(\.[jt]s)?$/, /^(svelte|svelte-preprocess|sass(-embedded)?|less|stylus)$/],
  [/\.astro$/, /^(astro|sass(-embedded)?|less|stylus)$/],
  [/\.mdx$/, /^@mdx-js\//],
  [/\.(css|pcss|scss|sass|less|styl)$/, /^(postcss|lightningcss|tailwindcss|sass(-embedded)?|node-sass|less|stylus)$/],
];
const JSX_RUNTIMES = ['preact', 'solid-js', 'vue', '@emotion/react', '@builder.io/qwik'];

function linkCompilers({ packages, resolver }: PackageContext, path: string): void {
  const { tree, workspace } = resolver.layout;
  const folder = folderOf(path);
  const link: Link = { kind: 'is built with' };
  for (const [files, compilers] of COMPILED_WITH)
    if (files.test(path)) packages.link(path, packages.matching(folder, compilers), link);
  if (isScript(path) ? dialectOf(extensionOf(path)) === 'ts' : !path.endsWith('.mdx')) return;
  const runtimes = ['react', ...JSX_RUNTIMES.filter((name) => workspace.declares(name))];
  const found = runtimes
    .flatMap((name) => [name, typesPackageOf(name)])
    .flatMap((name) => packages.named(folder, name));
  if (/<\/|\/>/.test(tree.text(path))) packages.link(path, found, link);
}

/** `import(`kit/${name}`)`, and the programs that the file starts. */
function linkEffects({ packages, resolver }: PackageContext, { path, effects }: Source): void {
  const folder = folderOf(path);
  for (const effect of effects) {
    if (effect.kind === 'opaque' || isExact(effect.text)) continue;
    if (effect.kind !== 'import' && !effect.text.startsWith(MODULE)) continue;
    const { name } = splitSpecifier(effect.text.replace(MODULE, ''));
    const link: Link = { kind: 'loads', line: effect.line };
    if (isExact(name)) packages.link(path, packages.named(folder, name), link);
    else packages.guess(path, packages.matching(folder, namePattern(name)), link);
  }
  if (effects.some(({ kind }) => kind === 'run' || kind === 'spawn'))
    packages.guess(path, packages.started(folder, wordsIn(resolver.layout.tree.text(path))), { kind: 'may run' });
}

/** A string may hand a package to another one, as in `target: 'pino-pretty'`. */
function linkStrings({ packages }: PackageContext, { path, literals }: Source): void {
  for (const { text, line } of literals) {
    if (text.includes(' ') || (text.startsWith('.') && !text.includes('node_modules/'))) continue;
    const found = packages.mentioned(folderOf(path), [text]);
    packages.guess(path, found, { kind: 'names', line });
    packages.markUsed(found.filter(({ name }) => isDistinctive(name)));
  }
}

/** Declarations that need no import bring the types of the packages that they refer to, to every file around. */
function linkGlobalTypes({ packages, resolver, settings }: PackageContext, { path, declares }: Source): void {
  const { tree, workspace } = resolver.layout;
  if (!isDeclarationFile(path) && declares !== true) return;
  const names = [...tree.text(path).matchAll(/["']([\w@][\w@./-]*)["']/g)].map(([, name = '']) => packageNamed(name));
  const found = packages.mentioned(folderOf(path), [...names, ...names.map(typesPackageOf)]);
  const from = settings.get(workspace.nearest(folderOf(path))?.folder ?? '');
  packages.guess(from ?? path, found, { kind: 'takes types from', phase: 'static' });
}

export function linkSourceUsers(context: PackageContext): void {
  for (const source of context.sources.values()) {
    linkCompilers(context, source.path);
    linkEffects(context, source);
    linkStrings(context, source);
    linkGlobalTypes(context, source);
  }
  const { facts, sources, packages } = context;
  const programs = packages.direct.filter(packages.hasCommands);
  // A config that closes the boundary speaks of the repository's files, and not of what is installed.
  for (const { path, line, kind, reach, phase } of facts.known.boundaries)
    if (reach === 'code' && sources.has(path))
      packages.guess(path, kind === 'subprocess' ? programs : packages.direct, { kind: 'may use', line, phase });
}
