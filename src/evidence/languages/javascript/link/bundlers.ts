// The configs of bundlers, and where they say that they write.
import type { Tree } from '../../../../git/tree.js';
import { folderOf, isWithin, joinPath, nameOf } from '../../../../util/paths.js';
import { isToolConfig } from '../files.js';
import type { Manifest } from '../resolve/workspace.js';

const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const OUTPUT_FOLDER = /\boutDir\b(?::\s*["']([\w./-]+)["']\s*[,}\n])?/g;
const OTHER_ROOT = /\broot\b(?!:\s*["']\.\/?["'])\s*[:,]/;

export function bundlerConfigs(tree: Tree, folder: string): string[] {
  return tree.filesIn(folder).filter((path) => isToolConfig(path) && BUNDLER_CONFIG.test(nameOf(path)));
}

/** Those of a package that plainly write to another folder than `output`'s, as a front end's does beside a server. */
export function bundlersElsewhere(tree: Tree, { folder, scripts }: Manifest, output: string): string[] {
  if (Object.values(scripts).some((line) => /--outDir/.test(line))) return [];
  return bundlerConfigs(tree, folder).filter((path) => {
    const text = tree.isFile(path) ? tree.text(path) : '';
    const places = Array.from(text.matchAll(OUTPUT_FOLDER), ([, written]) => written && joinPath(folder, written));
    // Only a folder beside the output's own, within the same build folder.
    const isSibling = (place?: string): boolean =>
      place !== undefined &&
      !isWithin(place, output) &&
      !isWithin(output, place) &&
      folderOf(place) !== folder &&
      isWithin(folderOf(place), output);
    return places.length > 0 && places.every(isSibling) && !OTHER_ROOT.test(text);
  });
}
