// Code in other languages uses what an ecosystem builds, and no import of its own shows that.
import type { Ecosystem } from '../../../config/config.js';
import type { CheckType } from '../../../core/plan/input.js';
import { escapeRegExp } from '../../../util/text.js';
import type { Tree } from '../../../git/tree.js';
import type { Catalog } from '../../catalog/catalog.js';
import { ecosystemsOfCheck } from '../../catalog/languages.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import type { FactsBuilder } from '../../graph/builder.js';

export interface Library {
  node: string;
  /** The languages that its bindings are for. Without them, any may load it. */
  users?: readonly Ecosystem[];
}

export interface Products {
  ecosystem: Ecosystem;
  /** Those that are built for other languages. */
  libraries: Library[];
  /** The nodes of programs, by name. */
  programs: ReadonlyMap<string, string[]>;
  /** Matches code that builds or finds any of the programs. */
  launch?: RegExp;
}

/** Names the node for what a tool builds when another language's code imports this manifest. */
export const builtFrom = (manifest: string): string => `built-from/${manifest}`;

const SPAWNS =
  /child_process|execa|tinyexec|-spawn|shelljs|['"]zx['"]|(Bun|Deno)\.|subprocess|os\.(system|popen)|pexpect|os\/exec|process::|assert_cmd|ProcessBuilder/;
export const SYSTEM_TESTS: readonly CheckType[] = ['integration', 'e2e', 'smoke'];

export async function linkForeignUsers(
  facts: FactsBuilder,
  catalog: Catalog,
  tree: Tree,
  products: Products,
): Promise<void> {
  const { ecosystem, libraries, programs, launch } = products;
  const isForeign = (other: Ecosystem | undefined): boolean => other !== undefined && other !== ecosystem;
  const all = (name: string, nodes: readonly string[]): string =>
    facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
      for (const to of nodes) facts.depend(id, { to, kind: 'includes' }, { passive: true });
    });
  const allPrograms = (): string => all('programs', [...programs.values()].flat());

  for (const entry of catalog.entries) {
    const { check } = entry;
    const languages = ecosystemsOfCheck(entry, tree).filter(isForeign);
    if (languages.length === 0) continue;
    for (const language of check.type === 'lint' ? [] : languages) {
      const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
      if (nodes.length > 0) facts.use(check, { to: all(`libraries for ${language}`, nodes), kind: 'may load' });
    }
    if (programs.size > 0 && SYSTEM_TESTS.includes(check.type))
      facts.use(check, { to: allPrograms(), kind: 'may run' });
  }
  if (programs.size === 0) return;

  const names = new RegExp(
    `(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(escapeRegExp).join('|')})(?=["'\` ]|\\.exe)`,
    'g',
  );
  const sources = tree.paths.filter((path) => isForeign(ecosystemOfSource(path)) && tree.isFile(path));
  await tree.load(sources);
  for (const path of sources) {
    const text = tree.text(path);
    if (!SPAWNS.test(text)) continue;
    const named = [...text.matchAll(names)].flatMap(([, name = '']) => programs.get(name) ?? []);
    for (const to of launch?.test(text) ? [allPrograms()] : named)
      facts.depend(path, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
  }
}
