// Product code that no other imports is there for something to load, and any outside package may be the one.
import { groupBy, unique } from '../../util/collections.js';
import { folderOf, inFolder, nameOf, relativePath } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { OutsideImport } from '../graph/facts.js';
import { codeIn } from '../languages/mixed/code.js';
import { familyOf, startsApplication } from './packages.js';
import { groupOf, GUESS, type Project } from './project.js';

/** Names of the folders and files that loaders scan. The group is the stem by which code speaks of them. */
const SCANNED =
  /(?:^|[/.])(migrat|seed|command|task|job|spider|dag|plugin|route|controller|handler|resolver|listener|subscriber|event|model|entit|service|middleware|polic|initializer|generator|function|cog)(?:ions?|ers?|ies|y|s)?(?=\/|\.\w+$)/g;
/** Only a framework that is started whole loads a page. */
const PAGE = /\.([jt]sx|vue|svelte|astro)$|(^|\/)(pages\/|app\/(.*\/)?route\.|\+[^/]*$)/;
const ENTRY = /^(src\/)?(index|main|cli|server|manage|[aw]sgi)\.\w+$|(^|\/)__(init|main)__\.py$/;
const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.cfg', 'Makefile', 'Dockerfile', 'Procfile'];

const stemsOf = (path: string): string[] => unique([...path.matchAll(SCANNED)].map(([, stem = '']) => stem));
const withoutEnding = (path: string): string => path.replace(/(\.d)?\.\w+$/, '');

/** `migrate.latest()`, `seed.run()`, `autodiscover_tasks()`, `commandDir()`, `loadServices()`. */
function loadingCall(stem: string): RegExp {
  const plain =
    { migrat: '|(?<!-)migrat(e|or|ions?)(\\.\\w|\\()|migrations["\']?:', seed: '|seed\\.run|seeder|seeds["\']?:' }[
      stem
    ] ?? '';
  return new RegExp(
    `(load|discover|scan)_?${stem}(e?s|ions|ers)\\b|${stem}\\w{0,4}(dir|folder|loader)\\b${plain}`,
    'i',
  );
}

/** Whether a manifest names a file, as it is or as it is built. */
function entryTest({ tree }: Project, home: string): (path: string) => boolean {
  const texts = MANIFESTS.map((name) => inFolder(home, name)).flatMap((path) =>
    tree.isFile(path) ? tree.text(path) : [],
  );
  const words = texts.join('\n').match(/[\w./-]{1,200}\.[cm]?(?:[jt]s|py)\b|[\w.]{1,200}(?=:\w)/g) ?? [];
  const names = new Set(
    words.flatMap((word) => {
      const parts = /\.[cm]?([jt]s|py)$/.test(word) ? withoutEnding(word).split('/') : word.split('.');
      return parts.map((_, start) => parts.slice(start).join('/'));
    }),
  );
  return (path) => ENTRY.test(path) || names.has(withoutEnding(path).replace(/^(src|lib)\//, ''));
}

function linkPackage(
  project: Project,
  home: string,
  product: readonly string[],
  users: readonly string[],
  owned: ReadonlySet<string>,
): void {
  const { facts, tree, imports, sideOf, usersOf } = project;
  const link = (path: string, to: string): void =>
    facts.depend(path, { to, kind: 'may load', line: imports.get(path)?.[0]?.line, phase: 'runtime' }, GUESS);
  const inner = (path: string): string => relativePath(home, path);
  const ecosystem = ecosystemOfSource(users[0] ?? '');
  const place = `${ecosystem}/${home}`;
  const isEntry = entryTest(project, home);
  const loose = product.filter(
    (path) => usersOf(path) !== 'product' && !PAGE.test(inner(path)) && !isEntry(inner(path)),
  );
  // A test of its own explains a file, unless it lies where loaders look.
  const orphans = loose.filter((path) => usersOf(path) === undefined || stemsOf(inner(path)).length > 0);
  const unclaimed = orphans.filter((path) => !owned.has(path));
  for (const path of unclaimed.length > 0 ? users : [])
    link(
      path,
      groupOf(project, `orphans/${place}`, 'code that nothing imports', () => unclaimed, true),
    );

  const tests = (): string[] =>
    tree.filesUnder(home).filter((path) => sideOf(path) === 'test' && ecosystemOfSource(path) === ecosystem);
  const scanned = groupBy(
    orphans.flatMap((path) => stemsOf(inner(path)).map((stem) => ({ stem, path }))),
    ({ stem }) => stem,
  );
  for (const [stem, found] of scanned) {
    const folders = new Set(found.map(({ path }) => folderOf(path)));
    const files = (): string[] =>
      product.filter((path) => folders.has(folderOf(path)) && stemsOf(inner(path)).includes(stem));
    const families = new Set(found.flatMap(({ path }) => imports.get(path) ?? []).map(familyOf));
    const call = loadingCall(stem);
    const marks = [stem.slice(1), stem.toUpperCase()];
    const mentions = (path: string): boolean => marks.some((mark) => tree.bytes(path).includes(mark));
    // A connection is often made in one file, and told to migrate in another.
    const callers = stem === 'migrat' || stem === 'seed' ? unique([...users, ...tests(), ...product]) : users;
    for (const path of callers) {
      const isKin = facts.isTestSide(path) && imports.get(path)?.some((each) => families.has(familyOf(each)));
      if (isKin || (mentions(path) && call.test(tree.text(path))))
        link(path, groupOf(project, `scanned/${stem}/${place}`, `code beside ${nameOf(found[0]?.path ?? '')}`, files));
    }
  }
}

/** Its file asks for a folder of pages, or has a framework build or serve the project that is configured for it. */
function startsPages({ tree, facts, homeOf }: Project, imported: OutsideImport): boolean {
  const { path } = imported;
  if (path.endsWith('.py')) return ['use_pages', 'pages_folder'].some((mark) => tree.bytes(path).includes(mark));
  const config = inFolder(homeOf(path), `${familyOf(imported)}.config.`);
  const isConfigured = facts.isTestSide(path) && ['js', 'ts', 'mjs', 'mts'].some((ending) => tree.has(config + ending));
  return isConfigured && /\b(build|dev|preview|create(Dev)?Server|createBuilder)\(/.test(tree.text(path));
}

/** `owned` are the files that are known to belong to one outside package. */
export function linkLoaders(project: Project, owned: ReadonlySet<string>): void {
  const { facts, tree, imports, packages, homeOf, isProduct } = project;
  if (imports.size === 0) return;
  const starts = (imported: OutsideImport): boolean => startsApplication(imported) || startsPages(project, imported);
  for (const { path, line } of [...imports.values()].flat().filter(starts)) {
    const home = homeOf(path);
    // A shared helper starts the application of whichever package uses it.
    const folders = [home, ...packages.filter(({ needs }) => needs.includes(home)).map(({ folder }) => folder)];
    for (const to of folders.map((folder) => codeIn(project, ecosystemOfSource(path) ?? '', folder)))
      facts.depend(path, { to, kind: 'may load', line, phase: 'runtime' }, GUESS);
  }
  const placeOf = (path: string): string => `${ecosystemOfSource(path)} ${homeOf(path)}`;
  const product = groupBy(tree.paths.filter(isProduct), placeOf);
  for (const [place, users] of groupBy(imports.keys(), placeOf))
    linkPackage(project, homeOf(users[0] ?? ''), product.get(place) ?? [], users, owned);
}
