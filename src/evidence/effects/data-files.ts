// What is code in one language may be data to another: a template, an asset or a script that is served.
import type { Ecosystem } from '../../config/config.js';
import { folderOf, foldersUpFrom, isWithin, relativePath } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { Package } from '../catalog/catalog.js';

/** Whether a file may be data to the code in a folder. */
export type DataTest = (path: string, folder: string) => boolean;

const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;

/** Another language's source is data, unless a package of its own holds it that does not lie above the folder. */
export function dataTest(facts: FactsBuilder, packages: readonly Package[], reader: Ecosystem | undefined): DataTest {
  const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
  return (path, folder) => {
    const language = ecosystemOfSource(path);
    if (language === undefined || language === reader) return !facts.isAnalyzed(path);
    const isHeld = (above: string): boolean => roots.has(`${language}/${above}`) && isWithin(folder, above);
    return TEMPLATE.test(relativePath(folder, path)) || !foldersUpFrom(folderOf(path)).some(isHeld);
  };
}
