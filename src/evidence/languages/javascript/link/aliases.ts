import { searchPath, type Alias } from '../resolve/aliases.js';
import { append } from '../../../../util/collections.js';
import { folderOf, inFolder } from '../../../../util/paths.js';
import { ANY, isExact, MODULE, rooted } from '../../../../util/path-text.js';
import { FileFinder } from '../resolve/file-finder.js';
import { Resolver, type Layout } from '../resolve/resolver.js';
import type { Manifest } from '../resolve/workspace.js';
import type { Project, Runner } from '../runners/runner.js';
import { placeText } from '../runners/settings.js';
import { fixedFolderOf, patternSource } from '../../../effects/places.js';

/** The files that an alias's target may be. */
export function targetFiles({ tree, finder }: Layout, text: string, root: string): readonly string[] {
  const place = text.startsWith(MODULE) ? undefined : placeText(text.replace(/\$\d/g, ANY), root);
  if (place === undefined) return [];
  if (isExact(place)) return finder.find(place);
  const pattern = new RegExp(`^${patternSource(place)}(\\.\\w+|/index\\.\\w+)?$`);
  return tree.filesUnder(fixedFolderOf(place)).filter((path) => pattern.test(path));
}

function nodePathAliases({ invocation: { env, folder } }: Runner): Alias[] {
  return (env['NODE_PATH']?.split(':') ?? [])
    .flatMap((entry) => placeText(entry, folder) ?? [])
    .map((place) => searchPath(folder, place));
}

/** SvelteKit keeps its aliases in a generated tsconfig, which is never committed. */
function svelteKitAliases({ folder, dependencies }: Manifest): Alias[] {
  const apply = (specifier: string): string | undefined =>
    /^\$lib(\/|$)/.test(specifier)
      ? rooted(inFolder(folder, `src/${specifier.slice(1)}`))
      : /^\$(app|env)\//.test(specifier)
        ? '@sveltejs/kit'
        : undefined;
  return dependencies.has('@sveltejs/kit') ? [{ root: folder, apply }] : [];
}

/**
 * A resolver that knows the runners' aliases and extensions. Where only an alias's target could be read, a target in a workspace
 * package is taken to stand for that package. Any other could stand for anything, and is returned as a stub.
 */
export function aliasedResolver(
  layout: Layout,
  runners: readonly Runner[],
  compilerAliases: readonly Alias[],
): { resolver: Resolver; stubs: Map<Project, string[]> } {
  const projects = runners.flatMap((runner) => runner.projects);
  const entries = new Map<Manifest, string[]>();
  const stubs = new Map<Project, string[]>();
  for (const project of projects) {
    for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
      const manifest = layout.workspace.nearest(folderOf(file));
      if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root)
        append(entries, manifest, file);
      else append(stubs, project, file);
    }
  }
  const endings = projects.flatMap((project) => project.endings ?? []);
  const { tree, workspace, tsconfigs } = layout;
  return {
    resolver: new Resolver(
      endings.length === 0 ? layout : { ...layout, finder: new FileFinder(tree, workspace, tsconfigs, endings) },
      [
        ...projects.flatMap(({ aliases }) => aliases),
        ...runners.flatMap(nodePathAliases),
        ...compilerAliases,
        ...layout.workspace.manifests.flatMap(svelteKitAliases),
      ],
      entries,
    ),
    stubs,
  };
}
