// Which code runs with the distributions that a file installs, and which of it notices a bump.
import { append, ensure, unique } from '../../../../util/collections.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isExact } from '../../../../util/path-text.js';
import { Bump } from '../dependencies/bump.js';
import type { Environment } from '../dependencies/environment.js';
import { LOCKFILES, readLockfile } from '../dependencies/lockfiles.js';
import { isRequirementsFile, readRequirements } from '../dependencies/requirements.js';
import { readDocument } from '../project/documents.js';
import type { Linker, OutsideUse } from './linker.js';

/** `error` completes a sentence that begins with the path. There is neither for a file that is not there. */
export function environmentIn(tree: Tree, path: string): Parsed<Environment | undefined> {
  if (!tree.isFile(path)) return { value: undefined };
  if (isRequirementsFile(path)) return { value: readRequirements(tree.text(path)) };
  const { value: table, error = 'is of a format that is not known' } = readDocument(tree, path);
  const environment = readLockfile(nameOf(path), table);
  return environment ? { value: environment } : { error };
}

function distributionBehind(bump: Bump, { kind, name }: OutsideUse): string | undefined {
  if (kind === 'programs') return bump.affected[0];
  if (kind === 'plugins' || !isExact(name)) return bump.foremost();
  return kind === 'import' ? bump.behind(name) : bump.named(name);
}

export function lockAbove(tree: Tree, folder: string): string | undefined {
  return foldersUpFrom(folder)
    .flatMap((each) => LOCKFILES.map((name) => inFolder(each, name)))
    .find((path) => tree.has(path));
}

/** What the head's version of the file at `path` installs for the code in `home`. */
export class Installation {
  constructor(
    private readonly linker: Linker,
    private readonly path: string,
    private readonly home: string,
    private readonly environment: Environment,
  ) {}

  /** A lockfile also covers the projects that it installs from elsewhere, unless they have their own. */
  covers(file: string): boolean {
    const { projects, tree } = this.linker;
    return (
      isWithin(this.home, file) ||
      (LOCKFILES.includes(nameOf(this.path)) &&
        this.environment.locals.has(projects.above(folderOf(file))[0]?.name ?? '') &&
        lockAbove(tree, folderOf(file)) === undefined)
    );
  }

  /** Code under another lockfile runs in this environment only if it is installed here. */
  private uses(): OutsideUse[] {
    const { projects, outside, tree } = this.linker;
    const own = lockAbove(tree, this.home);
    const installed = new Set([
      ...this.environment.locals,
      ...projects.above(this.home).flatMap((each) => [...projects.closureOf(each)].map(({ name }) => name)),
    ]);
    const runsHere = (folder: string): boolean => {
      const [project] = projects.above(folder);
      const lock = lockAbove(tree, folder);
      return project === undefined || installed.has(project.name) || lock === own || lock === undefined;
    };
    const known = new Map<string, boolean>();
    return outside.filter(({ user }) => ensure(known, folderOf(user.path), () => runsHere(folderOf(user.path))));
  }

  /** Links the users of what differs from `before`. Gives a changed distribution that may act on all code, if any does. */
  linkUsers(before: Environment, lock?: Environment): string | undefined {
    const { linker, path, home, environment } = this;
    const { facts, projects } = linker;
    // Poetry's lockfile does not say what the project itself asks for.
    for (const { folder, requires } of projects.all)
      if (isWithin(home, folder)) for (const name of requires) environment.direct.add(name);
    const bump = new Bump(before, environment, lock);
    if (bump.affected.length === 0) return undefined;
    const uses = this.uses();
    const byDistribution = new Map<string, OutsideUse[]>();
    for (const use of uses) {
      const found = distributionBehind(bump, use);
      if (found !== undefined) append(byDistribution, found, use);
    }
    for (const [name, users] of byDistribution) {
      const to = facts.group(`py-distribution/${path}/${name}`, `the distribution ${name}`, (id) =>
        facts.depend(id, { to: path, kind: 'is installed by', direct: true }, { guess: true }),
      );
      for (const { user, link } of users) facts.depend(user.id, { to, ...link });
    }
    const imports = uses.filter(({ kind, link }) => kind === 'import' && link.phase !== 'static');
    return bump.pervasive(unique(imports.map(({ name }) => name)));
  }
}
