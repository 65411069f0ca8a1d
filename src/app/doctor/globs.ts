// Globs that match nothing. A slip in one can keep a check from ever running, or a rule from applying.
import { DEFAULT_INERT, type Config } from '../../config/config.js';
import type { Finding } from './finding.js';
import { fixedPartOf, positiveGlobs } from '../../util/glob/index.js';
import { foldersUpFrom, folderOf } from '../../util/paths.js';
import { closest, listOf } from '../../util/words.js';
import { filesMatching } from '../../evidence/files/matching.js';
import { unusedRisks } from '../../evidence/declared/unused-entries.js';
import type { Tree } from '../../git/tree.js';
import type { DoctorContext } from './context.js';

function globLists({
  checks = {},
  components = {},
  boundaries = [],
  policy = {},
  trust,
}: Config): [string, string[]?][] {
  type List = [key: string, globs?: string[]];
  return [
    ...Object.entries(checks).flatMap(([name, { files, inputs }]): List[] => [
      [`checks.${name}.files`, files],
      [`checks.${name}.inputs`, inputs],
    ]),
    ...Object.entries(components).map(([name, { paths }]): List => [`components.${name}.paths`, paths]),
    ...boundaries.flatMap((entry, index): List[] => [
      [`boundaries[${index}].in`, [entry.in]],
      [`boundaries[${index}].reaches`, entry.reaches],
    ]),
    ...(policy.rules ?? []).map(({ when }, index): List => [`policy.rules[${index}].when.paths`, when.paths]),
    ...Object.entries(trust?.classes ?? {}).map(([name, { paths }]): List => [`trust.classes.${name}.paths`, paths]),
    ['policy.inert', policy.inert?.filter((glob) => !DEFAULT_INERT.includes(glob))],
  ];
}

/** The glob with its first missing folder or file respelt, if that then matches something. */
function respelt(tree: Tree, glob: string): string | undefined {
  const missing = foldersUpFrom(fixedPartOf(glob)).findLast((path) => !tree.isFolder(path) && !tree.has(path));
  if (missing === undefined || !glob.startsWith(missing)) return undefined;
  const meant = closest(missing, tree.children(folderOf(missing)));
  const guess = meant && meant + glob.slice(missing.length);
  return guess && filesMatching(tree, [guess]).length > 0 ? guess : undefined;
}

export function unmatchedGlobs({ config, tree, discovered }: DoctorContext): Finding[] {
  // A runner's own patterns are no slip, even where the repository uses only some of them.
  const usual = new Set(Object.values(discovered).flatMap(({ files = [], inputs = [] }) => [...files, ...inputs]));
  const lists = globLists(config).flatMap(([key, globs = []]): Finding[] => {
    const wanted = positiveGlobs(globs);
    const isDead = wanted.length > 0 && filesMatching(tree, globs).length === 0;
    const unmatched = isDead
      ? wanted
      : wanted.filter((glob) => !usual.has(glob) && filesMatching(tree, [glob]).length === 0);
    if (unmatched.length === 0) return [];
    return [
      {
        code: 'idle-glob',
        // A list may well provide for files to come, as long as some of it works. An unmatched inert path costs only runs.
        severity: isDead && key !== 'policy.inert' ? 'fault' : 'advice',
        area: 'config',
        title: `In ${key}, ${listOf(unmatched)} ${unmatched.length === 1 ? 'matches' : 'match'} no file`,
        details: unmatched.flatMap((glob) =>
          [respelt(tree, glob) ?? []].flat().map((guess) => `For ${glob}, did you mean ${guess}?`),
        ),
        fix: {
          advice: 'Correct or remove what is not meant for files to come. Globs start at the root of the repository.',
        },
      },
    ];
  });
  const risks = unusedRisks(config).map((title): Finding => ({
    code: 'idle-risk',
    severity: 'fault',
    area: 'config',
    title,
    fix: { advice: "Correct the name, or add it to a component's `risk`." },
  }));
  return [...lists, ...risks];
}
