// What a runner's settings bring into tests: the files that they name, and the imports that they write into code.
import { memoizedBy, unique } from '../../../../util/collections.js';
import { isRelative } from '../../../../util/path-text.js';
import { extensionOf, folderOf, inFolder, nameOf, withoutExtension } from '../../../../util/paths.js';
import { isScript, STYLE_EXTENSIONS } from '../files.js';
import type { Project, Runner } from '../runners/runner.js';
import { textsByKeys } from '../runners/settings.js';
import { filesWithJsx, linkJsxRuntime } from './jsx.js';
import { linkResolution, type Linker } from './linker.js';

const IMPORT =
  /(@(?:use|forward|import|require)\b(?:\s*\([\w, ]*\))?|\b(?:from|import|require))\s*(?:url)?\(?\s*\\?["']([^"'\\\n]+)\\?["']/g;

export function linkNamed(linker: Linker, id: string, { named }: Runner['projects'][number]): void {
  const { facts, resolver } = linker;
  const { tree, tsconfigs } = resolver.layout;
  const isThere = (path: string): boolean => tree.has(path);
  const withExtended = (path: string): string[] => (path.endsWith('.json') ? tsconfigs.configAt(path).files : [path]);
  for (const to of [...named.places.filter(isThere).flatMap(withExtended), ...named.files])
    facts.depend(id, { to, kind: 'names' }, { guess: true });
  for (const place of named.places.filter((path) => !isThere(path)))
    linkResolution(linker, id, resolver.resolvePath(place), { kind: 'names' }, { guess: true });
}

function importsIn(text: string): { specifier: string; isStyle: boolean }[] {
  return [...text.matchAll(IMPORT)].map(([, keyword = '', specifier = '']) => ({
    specifier,
    isStyle: keyword.startsWith('@'),
  }));
}

const importsOf = ({ tool }: Runner['invocation'], { settings }: Project): ReturnType<typeof importsIn> =>
  textsByKeys(settings, tool.harmlessKeys).others.flatMap(importsIn);

/** Those that only functions write, such as a plugin's hooks, and that are taken to be for every project. */
const writtenByFunctions = memoizedBy(({ sources, resolver }: Linker) =>
  memoizedBy(({ invocation, projects, configs, helpers }: Runner) => {
    const placed = new Set(projects.flatMap((each) => importsOf(invocation, each)).map(({ specifier }) => specifier));
    return unique([...configs, ...helpers]).flatMap((path) => {
      const real = sources.get(path)?.imports.map(({ specifier }) => specifier);
      if (!real || !isScript(path)) return [];
      const code = resolver.layout.tree.text(path).replace(/^[ \t]*(\/\/|\/?\*).*/gm, '');
      return importsIn(code).filter(({ specifier }) => !real.includes(specifier) && !placed.has(specifier));
    });
  }),
);

/** A style sheet may be looked for from each file that is compiled, or on a load path, so its name must do. */
function stylesNamed({ sources }: Linker, specifier: string): string[] {
  const stemOf = (path: string): string => withoutExtension(nameOf(path)).replace(/^_/, '');
  const stem = stemOf(specifier);
  return [...sources.keys()].filter(
    (path) =>
      STYLE_EXTENSIONS.includes(extensionOf(path)) &&
      (stemOf(path) === stem || (stemOf(path) === 'index' && nameOf(folderOf(path)) === stem)),
  );
}

/** It compiles the files of other packages too, and a relative runtime is looked for from each file. */
function linkJsxRuntimes(linker: Linker, id: string, { root, jsxRuntimes = [] }: Project): void {
  for (const runtime of jsxRuntimes) {
    linkJsxRuntime(linker, id, '', linker.resolver.resolve(inFolder(root, 'package.json'), runtime));
    for (const path of isRelative(runtime) ? filesWithJsx(linker) : [])
      linkResolution(linker, path, linker.resolver.resolve(path, runtime), { kind: 'is built with' });
  }
}

/** The imports in strings such as Sass's `additionalData` and esbuild's `jsxInject`. */
export function linkInjected(linker: Linker, id: string, runner: Runner, project: Project): void {
  const written = [...importsOf(runner.invocation, project), ...writtenByFunctions(linker)(runner)];
  for (const { specifier, isStyle } of written) {
    const found = linker.resolver.resolve(inFolder(project.root, 'package.json'), specifier, isStyle);
    const files =
      isStyle && found.status !== 'found' && !specifier.startsWith('sass:')
        ? stylesNamed(linker, specifier)
        : found.files;
    linkResolution(linker, id, { ...found, files }, { kind: 'loads' });
  }
  linkJsxRuntimes(linker, id, project);
}
