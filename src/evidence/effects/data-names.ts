// Data that code uses names further files and modules, which whoever reads the data will load.
import type { Tree } from '../../git/tree.js';
import { remembered } from '../../util/collections.js';
import { dataWords, type DataWord } from '../../util/formats/data-words.js';
import { nameOf } from '../../util/paths.js';
import { isFixture } from '../files/test-side.js';
import { patternFolders } from './files.js';
import { isWord, linkWord, takesPath } from './names.js';
import type { LanguageRules, Origin } from './origin.js';
import { isWholeProject } from './places.js';

const DATA =
  /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|env|xsd|xslt?|wsdl|raml|thrift|avdl)$|(^|\/)\.env\.[^/]+$/;
const ENV_FILE = /(^|\/)\.env(\.[^/]+)?$/;
/** Manifests, lockfiles and the settings of tools list what those tools work on, and not what code loads. */
const FOR_TOOLS =
  /^((package|composer|deno|jsr|bower|lerna|nx|turbo|project|angular|biome|knip|renovate|typedoc|cspell)\.jsonc?|[tj]sconfig.*\.json|.*[.-](lock|shrinkwrap)\.\w+|pnpm-workspace\.yaml|(pyproject|Cargo|ruff)\.toml|setup\.cfg|(tox|pytest|mypy)\.ini|pom\.xml|\.\w*(lint|prettier|pre-commit|codecov|releaser).*)$/;
const LEAVES_OUT = /ignore|exclu[ds]|omit|skip/i;
/** Larger files are records, not settings. */
const LARGEST = { named: 1_000_000, matched: 100_000 };

export function mayNameFiles(path: string): boolean {
  return DATA.test(path) && !FOR_TOOLS.test(nameOf(path)) && !path.startsWith('.github/');
}

export function wordsOf(_path: string, bytes: Buffer): DataWord[] {
  return dataWords(bytes, takesPath).filter(({ key, text }) => !LEAVES_OUT.test(key) || /^[^*]*\.\w+$/.test(text));
}

/** Loads those of the files that are small enough, and returns them. */
export async function loadData(tree: Tree, paths: readonly string[], largest = LARGEST.matched): Promise<string[]> {
  if (paths.length === 0) return [];
  const large = new Set(await tree.largerThan(largest, paths));
  const small = paths.filter((path) => tree.isFile(path) && !large.has(path));
  await tree.load(small);
  return small;
}

/** The data that nodes name by its path, and that which their patterns match, unless those span a whole project. */
function dataUsedBy(rules: LanguageRules, users: Iterable<string>, seen: Set<string>): [string[], string[]] {
  const { nodes } = rules.facts;
  const folders = patternFolders(rules.facts);
  const named: string[] = [];
  const groups: string[] = [];
  const isData = remembered(mayNameFiles);
  const isNew = (path: string): boolean => isData(path) && !seen.has(path) && Boolean(seen.add(path));
  for (const user of users) {
    for (const { to, phase } of nodes.get(user)?.uses ?? []) {
      const folder = folders.get(to);
      if (phase === 'static') continue;
      if (folder === undefined) {
        if (!to.startsWith('//') && isNew(to)) named.push(to);
      } else if (!seen.has(to) && !isWholeProject({ rules, path: user }, folder)) {
        groups.push(to);
        seen.add(to);
      }
    }
  }
  return [named, groups.flatMap((id) => nodes.get(id)?.uses.map(({ to }) => to) ?? []).filter(isNew)];
}

/** Hands `link` the words of the data that `sources` use, of the data that those name in turn, and of `.env` files. */
export async function linkDataNames(
  rules: LanguageRules,
  sources: Iterable<string>,
  link: (origin: Origin, word: DataWord) => void,
): Promise<void> {
  const { tree, facts } = rules;
  const seen = new Set<string>();
  let [named, matched] = dataUsedBy(rules, sources, seen);
  for (const id of facts.nodes.keys()) if (ENV_FILE.test(id) && tree.has(id) && !seen.has(id)) named.push(id);
  while (named.length + matched.length > 0) {
    const [configs, others] = await Promise.all([loadData(tree, named, LARGEST.named), loadData(tree, matched)]);
    const samples = new Set(others.filter(isFixture));
    for (const path of [...configs, ...others]) {
      for (const word of tree.derive(path, wordsOf)) {
        const origin: Origin = {
          rules,
          path,
          node: path,
          line: word.line,
          phase: 'runtime',
          isTest: false,
          isData: true,
        };
        // Among many fixtures, a folder or a glob is that of a made-up project.
        if (samples.has(path) && !/^\.\.\/|^[^*]*[.:]\w+$/.test(word.text)) continue;
        if (takesPath(word.key) && isWord(word.text)) linkWord(origin, word.text);
        link(origin, word);
      }
    }
    [named, matched] = dataUsedBy(rules, [...configs, ...others], seen);
  }
}
