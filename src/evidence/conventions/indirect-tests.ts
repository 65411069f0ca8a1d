// Tests that come to the product by other means than imports: through a server, or through an outside package.
import { runsTests } from '../../core/plan/check-types.js';
import { once, remembered } from '../../util/collections.js';
import { folderOf } from '../../util/paths.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { codeIn } from '../languages/mixed/code.js';
import { makesRequests, opensPort, trafficOf, type Traffic } from './addresses.js';
import { namedProjects } from './nx.js';
import { isClient } from './packages.js';
import { groupOf, GUESS, type Project } from './project.js';
import { awaitedPorts, builtServices, servedPackages } from './started-servers.js';
import { importedCode, testCode } from './test-code.js';

const SERVER = 'a server on this machine';
const LOADED = 'code that an outside package loads';
/** The ids of the nodes for such code begin with this. */
export const LOADED_CODE = `//conventions/${LOADED}/`;

function serverTest(project: Project, traffic: ReadonlyMap<string, Traffic>): (files: readonly string[]) => boolean {
  const { tree, imports } = project;
  const awaited = once(() => awaitedPorts(tree));
  const services = once(() => builtServices(tree));
  const byText = (test: (text: string) => boolean): ((path: string) => boolean) =>
    remembered((path) => test(tree.text(path)));
  const [calls, opens] = [byText(makesRequests), byText(opensPort)];
  return (files) =>
    files.some((path) => {
      const { ports = [], hasOpenAddress = false, hosts = [], starts } = traffic.get(path) ?? {};
      if (starts === 'image' || (starts === 'compose' && services() !== '')) return true;
      if (hosts.some((host) => services().includes(` ${host}:\n`))) return true;
      if (ports.length === 0 && !hasOpenAddress) return false;
      const hasClient = imports.get(path)?.some(isClient) === true;
      if (ports.length === 0) return !files.some(opens) && (hasClient || files.some(calls));
      // A helper that opens a port makes its requests there.
      const isCalled = calls(path) || files.some((other) => calls(other) && !opens(other));
      return isCalled || hasClient || ports.some((port) => awaited()(port));
    });
}

/** The test-side files from which alone a test can come to the product, if it imports none of it. */
function blindFiles(project: Project, entry: CatalogEntry, file: string): string[] {
  const own = importedCode(project, file);
  if (own.importsProduct) return [];
  const all = testCode(project, entry);
  return all.importsProduct ? own.files : all.files;
}

function codeNode(project: Project, label: string, folders: readonly string[]): string {
  const code = (): string[] =>
    folders.flatMap((folder) => [...project.catalog.checked].map((ecosystem) => codeIn(project, ecosystem, folder)));
  return groupOf(project, `${label}/${folders.join()}`, label, code);
}

/** Where a server is known to run, any request may go to it, even one from the product's own client. */
function linkServedPackages(project: Project): void {
  const { facts, tree, homeOf } = project;
  for (const folder of servedPackages(tree)) {
    for (const path of tree.filesUnder(folder)) {
      const isOwn = ecosystemOfSource(path) === 'javascript' && homeOf(path) === folder && facts.isAnalyzed(path);
      if (isOwn && makesRequests(tree.text(path)))
        facts.depend(path, { to: codeNode(project, SERVER, ['']), kind: 'may run', phase: 'runtime' }, GUESS);
    }
  }
}

export async function linkIndirectTests(project: Project): Promise<void> {
  const { facts, tree, catalog, imports, homeOf, sideOf, isProduct } = project;
  const isRead = (path: string): boolean => catalog.checked.has(ecosystemOfSource(path) ?? '');
  const traffic = new Map<string, Traffic>();
  // Each is an open boundary, so its tests always run.
  const tooLarge = new Set<string>();
  await tree.load(
    tree.paths.filter((path) => sideOf(path) === 'test' && isRead(path)),
    (path, bytes) => {
      const found = tree.deriveFrom(bytes, path, trafficOf);
      if (found) traffic.set(path, found);
    },
    (path) => tooLarge.add(path),
  );
  linkServedPackages(project);
  const callsServer = serverTest(project, traffic);
  const homes = once(() => new Set(tree.paths.filter(isProduct).map(homeOf)));
  const namedFrom = namedProjects(project);

  for (const entry of catalog.entries.filter(({ check }) => runsTests(check) && check.phase !== 'static')) {
    const { check, file, unit } = entry;
    const blind = file === undefined ? [] : blindFiles(project, entry, file);
    if (blind.some((path) => tooLarge.has(path))) continue;
    const isServed =
      blind.some((path) => makesRequests(tree.text(path))) ||
      (traffic.size > 0 && callsServer(testCode(project, entry).files));
    if (!isServed && !blind.some((path) => imports.has(path))) continue;
    // A server may be built from any package, in any language.
    const isLocal = !isServed && file !== undefined && homes().has(homeOf(file));
    const folders = isLocal
      ? [homeOf(file)]
      : namedFrom(file === undefined ? (unit?.package?.folder ?? '') : folderOf(file));
    const to = codeNode(project, isServed ? SERVER : LOADED, folders);
    facts.use(check, { to, kind: 'may run', phase: 'runtime' }, GUESS);
  }
}
