// Names of packages: Go's import paths and nextest's `crate::binary`.
import { append, ensure } from '../../../util/collections.js';
import { foldersUpFrom, inFolder, relativePath } from '../../../util/paths.js';
import type { Checkout, PlacedCheck } from './checkout.js';
import type { Target } from './target.js';

const GO_MODULE = /^[ \t]*module[ \t]+"?([^\s"]+)/m;
const CARGO_PACKAGE = /^\[package\][ \t\r]*(?:#.*\r?)?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*name[ \t]*=[ \t]*["']([^"']+)/m;
const CARGO_TEST = /^(?:(.*)\/)?tests\/([^/]+?)(?:\/main)?\.rs$/;

export function packageFinder(
  checks: readonly PlacedCheck[],
  checkout: Checkout,
): (name: string) => Target | undefined {
  const modules = new Map<string, string | undefined>();
  const crates = new Map<string, string | undefined>();
  const moduleAt = (folder: string): string | undefined =>
    ensure(modules, folder, () => GO_MODULE.exec(checkout.read(inFolder(folder, 'go.mod')) ?? '')?.[1]);
  const crateAt = (folder: string): string | undefined =>
    ensure(crates, folder, () => CARGO_PACKAGE.exec(checkout.read(inFolder(folder, 'Cargo.toml')) ?? '')?.[1]);

  function importPathOf(folder: string): string | undefined {
    const home = foldersUpFrom(folder).find((above) => moduleAt(above) !== undefined);
    return home === undefined ? undefined : inFolder(moduleAt(home) ?? '', relativePath(home, folder));
  }

  function namesOf({ path, package: given }: PlacedCheck): (string | undefined)[] {
    const [, folder = '', binary] = CARGO_TEST.exec(path) ?? [];
    if (binary !== undefined) return [`${crateAt(folder) ?? given ?? ''}::${binary}`];
    if (checkout.isFile(path)) return [];
    return [given, crateAt(path), importPathOf(path)];
  }

  const byName = new Map<string, PlacedCheck[]>();
  for (const check of checks) for (const name of new Set(namesOf(check))) if (name) append(byName, name, check);
  return (name) => {
    const matches = byName.get(name) ?? byName.get(name.replace(/::.*/s, ''));
    return matches && { checks: matches };
  };
}
