// A file, folder or manifest key that is named after an outside package is read by that package.
import { ensure, groupBy, unique } from '../../util/collections.js';
import { stringsAt } from '../../util/formats/tables.js';
import { folderOf, foldersUpFrom, inFolder, joinPath, nameOf } from '../../util/paths.js';
import { readJson } from '../languages/javascript/json.js';
import { familyOf } from './packages.js';
import { groupOf, GUESS, type Project } from './project.js';

/** `knexfile.js`, `.sequelizerc`, `mikro-orm.config.ts`, `alembic.ini`, `celeryconfig.py`. */
const SETTINGS = /^\.?([\w-]+?)(?:-orm)?(?:(?:file|rc|[._-]?conf(?:ig)?)(?:\.\w+)*|\.(?:ini|cfg|toml|ya?ml|json))$/;
const LARGEST_SETTINGS = 100_000;
/** The arguments of `path.join`, one word, or the script in a command. */
const PLACE =
  /["'][\w./-]+["'](?:,\s*["'][\w./-]+["'])+|(?<=["'`=)}]|[:=-] {1,4})[\w./-]+|(?<= )[\w./-]+\.(?:[cm]?[jt]s|py)(?=["' ])/g;
/** A setting that names all of the source says where to look, and not what to load. */
const SOURCE_ROOT = /^(src|lib|app|packages|apps)?$/;
const ENDINGS = ['', '.js', '.ts', '.cjs', '.mjs', '.py'];

function filesAt({ tree, facts, isInert }: Project, folder: string, word: string): string[] {
  const path = word.replace(/^(\.?\/)+|\/$/g, '');
  const source = path.replace(/^(dist|lib|build|out)\//, 'src/').replace(/\.js$/, '');
  const module = /^\w+(\.\w+)+$/.test(path) ? path.replaceAll('.', '/') : path;
  return unique([path, source, module, `src/${module}`].slice(0, module === path ? 2 : 4)).flatMap((form) => {
    const place = SOURCE_ROOT.test(form) ? undefined : joinPath(folder, form);
    if (place === undefined || place === folder) return [];
    const files = ENDINGS.map((ending) => place + ending).filter((file) => tree.has(file));
    return [...files, ...tree.filesUnder(place)].filter((file) => !facts.isTestSide(file) && !isInert(file));
  });
}

function filesNamedIn(project: Project, folder: string, text: string): string[] {
  return unique(text.match(PLACE) ?? []).flatMap((written) => {
    const words = written.match(/[\w./-]+/g) ?? [];
    const joined = filesAt(project, folder, words.join('/'));
    return joined.length > 0 ? joined : words.flatMap((word) => filesAt(project, folder, word));
  });
}

/** The text of a package's own section in each manifest of a folder. */
function sectionsOf({ tree }: Project, folder: string, family: string, fields: unknown): string {
  const path = inFolder(folder, 'pyproject.toml');
  const tables = tree.isFile(path) ? tree.text(path).split(/^(?=\[)/m) : [];
  const own = tables.filter((table) => /^\[+tool\.([\w-]+)/.exec(table)?.[1] === family);
  return [...stringsAt(fields, family).map((text) => `"${text}"`), ...own].join('\n');
}

/** Finds what belongs to a package in one folder. */
export function filesOwnedIn(project: Project, folder: string): (family: string) => string[] {
  const { tree, facts, usersOf, isInert } = project;
  const manifest = inFolder(folder, 'package.json');
  const fields = tree.isFile(manifest) ? readJson(tree, manifest) : undefined;
  const settings = groupBy(tree.filesIn(folder), (path) => SETTINGS.exec(nameOf(path))?.[1]?.toLowerCase());
  const known = new Map<string, string[]>();
  const filesOf = (family: string): string[] => {
    const own = (settings.get(family) ?? []).filter((path) => tree.isFile(path) && path !== manifest);
    const texts = own.map((path) => tree.text(path)).filter((text) => text.length <= LARGEST_SETTINGS);
    // The product's own code for a package, as in `graphql/`, is imported like any other.
    const inside = [family, `.${family}`]
      .flatMap((name) => tree.filesUnder(inFolder(folder, name)))
      .filter(
        (path) => (family === 'config' || usersOf(path) !== 'product') && !facts.isTestSide(path) && !isInert(path),
      );
    const named = filesNamedIn(project, folder, [...texts, sectionsOf(project, folder, family, fields)].join('\n'));
    return unique([...own, ...inside, ...named]).filter((path) => nameOf(path) !== 'package.json');
  };
  return (family) => ensure(known, family, () => filesOf(family));
}

/** Finds the node for those files, if there are any. */
function ownedIn(project: Project, folder: string, owned: Set<string>): (family: string) => string | undefined {
  const filesOf = filesOwnedIn(project, folder);
  const known = new Map<string, string | undefined>();
  const nodeOf = (family: string): string | undefined => {
    const files = filesOf(family);
    if (files.length === 0) return undefined;
    // A plugin lints itself, and the tests of its rules do not read that config.
    const direct = family === 'eslint' || undefined;
    for (const path of direct ? [] : files) owned.add(path);
    return groupOf(project, `owned/${family}/${folder}`, `the files of ${family}`, () => files, direct);
  };
  return (family) => ensure(known, family, () => nodeOf(family));
}

/** Gives the files that it finds an owner for. */
export function linkOwnedFiles(project: Project): Set<string> {
  const owned = new Set<string>();
  const { facts, imports, homeOf } = project;
  const byFolder = new Map<string, ReturnType<typeof ownedIn>>();
  for (const [path, imported] of imports) {
    const roots = foldersUpFrom(folderOf(path)).filter((folder) => homeOf(inFolder(folder, '_')) === folder);
    for (const [family, [first]] of groupBy(imported, familyOf)) {
      for (const folder of roots) {
        const to = ensure(byFolder, folder, () => ownedIn(project, folder, owned))(family);
        if (to !== undefined) facts.depend(path, { to, kind: 'may load', line: first?.line, phase: 'runtime' }, GUESS);
      }
    }
  }
  return owned;
}
