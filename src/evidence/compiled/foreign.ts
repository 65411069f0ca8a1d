// Code in other languages uses what an ecosystem builds, and no import of its own shows that.
import type { Ecosystem } from '../../config/config.js';
import type { CheckType } from '../../core/plan/input.js';
import { escapeRegExp } from '../../core/text.js';
import type { Tree } from '../../git/tree.js';
import type { Catalog } from '../catalog.js';
import { ecosystemOfSource } from '../ecosystems.js';
import type { Facts } from '../facts.js';

export interface Products {
  ecosystem: Ecosystem;
  /** The nodes of libraries that are built for other languages. */
  libraries: string[];
  /** The nodes of programs, by name. */
  programs: ReadonlyMap<string, string[]>;
  /** Matches code that builds or finds any of the programs. */
  launch: RegExp;
}

const SPAWNS = /child_process|execa|tinyexec|subprocess|os\.system|os\/exec|process::|ProcessBuilder/;
const SYSTEM_TESTS: readonly CheckType[] = ['integration', 'e2e', 'smoke'];

export async function linkForeignUsers(facts: Facts, catalog: Catalog, tree: Tree, products: Products): Promise<void> {
  const { ecosystem, libraries, programs, launch } = products;
  const isForeign = (other: Ecosystem | undefined): boolean => other !== undefined && other !== ecosystem;
  const all = (name: string, nodes: readonly string[]): string =>
    facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
      for (const to of nodes) facts.depend(id, { to, kind: 'includes' }, { passive: true });
    });
  const allPrograms = (): string => all('programs', [...programs.values()].flat());

  for (const { check, file, unit } of catalog.entries) {
    if (!isForeign(file === undefined ? unit?.package?.ecosystem : ecosystemOfSource(file))) continue;
    if (libraries.length > 0 && check.type !== 'lint')
      check.uses.push({ to: all('libraries', libraries), kind: 'may load' });
    if (programs.size > 0 && SYSTEM_TESTS.includes(check.type)) check.uses.push({ to: allPrograms(), kind: 'may run' });
  }
  if (programs.size === 0) return;

  const names = new RegExp(`["'\`/](${[...programs.keys()].map(escapeRegExp).join('|')})(?=["'\` ]|\\.exe)`, 'g');
  const sources = tree.paths.filter((path) => isForeign(ecosystemOfSource(path)) && tree.isFile(path));
  await tree.load(sources);
  for (const path of sources) {
    const text = tree.text(path);
    if (!SPAWNS.test(text)) continue;
    const named = [...text.matchAll(names)].flatMap(([, name = '']) => programs.get(name) ?? []);
    for (const to of launch.test(text) ? [allPrograms()] : named)
      facts.depend(path, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
  }
}
