// Ties code to the distributions that a lockfile, a requirements file or a manifest installs.
import { identityOf } from '../../../../util/canonical.js';
import { ensure, groupBy, unique } from '../../../../util/collections.js';
import { folderOf } from '../../../../util/paths.js';
import { isExact } from '../../../../util/path-text.js';
import { distributionsIn, homeOf, lockAbove, type Distributions } from '../dependencies/distributions.js';
import { extendsPackage, isTool } from '../dependencies/names.js';
import type { Linker, OutsideUse } from './linker.js';

/** By name, all that decides each distribution's content. */
type Identities = [name: string, identity: string][];

function firstChanged(before: Identities, after: Identities): string | undefined {
  const [old, now] = [new Map(before), new Map(after)];
  return [...old.keys(), ...now.keys()].find((name) => old.get(name) !== now.get(name));
}

export class Installation {
  constructor(
    private readonly linker: Linker,
    private readonly path: string,
    private readonly installed: Distributions,
  ) {}

  /** The node for some distributions and all that they need. `label` is given one that changed. */
  private part(name: string, roots: readonly string[], label: (changed?: string) => string): string {
    const { path } = this;
    return this.linker.facts.part<Identities | undefined>(name, () => ({
      isDecidedBy: (changed) => changed === path,
      valueIn(tree) {
        const found = distributionsIn(tree, path).value;
        return (
          found &&
          [...found.closureOf(roots)].sort().flatMap((each): Identities => {
            const locked = found.environment.packages.get(each);
            return locked ? [[each, locked.identity]] : [];
          })
        );
      },
      // A file that is missing or unreadable in one tree concerns all that it covers.
      matters: (before, after) => before !== undefined && after !== undefined,
      shown: {
        label: (before = [], after = []) => label(firstChanged(before, after) ?? roots[0]),
        edge: { kind: 'is installed by', direct: true },
      },
    }));
  }

  /** The node for any of several distributions, or none if there are none. */
  private anyOf(name: string, roots: readonly string[], label: (changed?: string) => string): string[] {
    const key = `py-distributions/${this.path}/${name} ${identityOf(roots.toSorted()).slice(0, 12)}`;
    return roots.length === 0 ? [] : [this.part(key, roots, label)];
  }

  /** Code under another lockfile runs in this environment only if it is installed here. */
  private uses(): OutsideUse[] {
    const { projects, outside, tree } = this.linker;
    const home = homeOf(tree, this.path);
    const own = lockAbove(tree, home);
    const installed = new Set([
      ...this.installed.environment.locals,
      ...projects.above(home).flatMap((each) => [...projects.closureOf(each)].map(({ name }) => name)),
    ]);
    const runsHere = (folder: string): boolean => {
      const [project] = projects.above(folder);
      const lock = lockAbove(tree, folder);
      return project === undefined || installed.has(project.name) || lock === own || lock === undefined;
    };
    const known = new Map<string, boolean>();
    return outside.filter(({ user }) => ensure(known, folderOf(user.path), () => runsHere(folderOf(user.path))));
  }

  /** The distributions that a use names. */
  private namedBy({ kind, name }: OutsideUse): string[] {
    if (!isExact(name)) return [];
    const { installed } = this;
    const extensions = kind === 'import' ? installed.names.filter((each) => extendsPackage(each, name)) : [];
    return unique([...installed.providersOf(name), ...extensions.filter((each) => !isTool(each))]);
  }

  /** Which others it may run without naming them. */
  private unnamedBy({ kind, name }: OutsideUse): 'names' | 'libraries' | 'unresolved' | undefined {
    if (kind === 'programs') return 'names';
    if (kind === 'plugins' || !isExact(name)) return 'libraries';
    // With no tree, any library may need any other. What pytest needs is known.
    if (kind !== 'import' || /^_?pytest(\.|$)/.test(name)) return undefined;
    return this.installed.providersOf(name).length > 0 ? 'unresolved' : 'libraries';
  }

  /** Gives the node for the distributions that may act on all code: pytest's plugins, and those whose use no import shows. */
  linkUsers(): string[] {
    const { linker, installed } = this;
    const uses = this.uses();
    const link = (users: readonly OutsideUse[], nodes: readonly string[]): void => {
      for (const to of nodes) for (const { user, link: edge } of users) linker.facts.depend(user.id, { to, ...edge });
    };
    for (const alike of groupBy(uses, ({ kind, name }) => `${kind} ${name}`).values()) {
      const names = alike.slice(0, 1).flatMap((use) => this.namedBy(use));
      link(
        alike,
        names.map((name) =>
          this.part(`py-distribution/${this.path}/${name}`, [name], () => `the distribution ${name}`),
        ),
      );
    }
    for (const [list, users] of groupBy(uses, (use) => this.unnamedBy(use)))
      if (list)
        link(
          users,
          this.anyOf(list, installed[list], (changed) => `the distribution ${changed}`),
        );

    const imports = uses.filter(({ kind, link: { phase } }) => kind === 'import' && phase !== 'static');
    // What a used library needs is used through that library.
    const used = installed.closureOf(imports.flatMap(({ name }) => installed.providersOf(name)));
    const pervasive = unique([...installed.plugins, ...installed.libraries.filter((name) => !used.has(name))]);
    return this.anyOf('pervasive', pervasive, (changed = '') => {
      const root = pervasive.includes(changed)
        ? changed
        : pervasive.find((name) => installed.closureOf([name]).has(changed));
      return `the distribution ${root ?? changed}, which may act without being imported`;
    });
  }
}
