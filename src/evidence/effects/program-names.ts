// The files and suites that name something which runs the repository's code: one of its programs or scripts, an
// interpreter, a build tool, or a variable that is set to one of those.
import type { Suite } from '../../config/config.js';
import { ensure, remembered } from '../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../util/paths.js';
import { commandsOf, programName } from '../../util/shell/commands.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { isProse } from '../files/prose.js';
import type { GraphContext } from '../graph/supplement.js';
import { isToolConfig } from '../languages/javascript/files.js';
import { Workspace } from '../languages/javascript/resolve/workspace.js';
import { commandsOf as commandsOfPackage } from '../languages/mixed/programs.js';
import { ecosystemOfProgram, kindOfProgram } from '../languages/programs.js';
import { cluesIn, wordsIn } from './program-clues.js';

/** Files that set the variables under which tests run. */
const SETS_VARIABLES =
  /^\.github\/(workflows|actions)\/|(^|\/)((GNU)?[Mm]akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|\.env[\w.]*|\.?mise\.toml|package\.json|(tox|pytest)\.ini|pyproject\.toml|\.cargo\/config[\w.]*|[^/]+\.(mk|sh))$/;
const ASSIGNMENT = /\b([A-Z][A-Z\d_]+)["']?[ \t]*[:?]?[=:][ \t]*(.{1,200})/g;
const INSTALLS = /\bPATH["']?[ \t]*:?[=:]|GITHUB_PATH|\b(go|cargo|make) install\b(?!.*@)/;
/** A command or another goal that asks for the `install` goal of a Makefile or justfile. */
const ASKS_INSTALL =
  /(\b(make|MAKE|just)\b(?! -C "?(\$HOME|~)).{0,200}|^(?!name:)[\w-][^\n:=]{0,200}:.{0,200})[ :]install\b/m;
const DATA = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|txtar)$|(^|\/)\.env[\w.]*$/;

const OUTPUT_FLAG = /\bgo build\b.*?\s-o[ =]["']?(\S+)/g;
const FLAG = /\s--?([a-z][\w.-]+)[ =](?!-)(\S+)/g;
const LARGEST = 2 ** 20;

/** A build may give its program any name. A path from the system's root, or an import path, is not its output. */
function isBuilt(word: string): boolean {
  return (
    /^(\.\.?\/([\w.-]+\/)*|[$%{][^/]*\/|[A-Z_]+\/|\/(?!bin))?[._]?(bin|build|dist|out|target)\//.test(word) &&
    /\/[\w-]+(\.(exe|[cm]?js|jar))?$/.test(word)
  );
}

/** The first goal runs unasked. */
function withoutInstallGoal(text: string): string {
  const isDefault = /^([\w-]+):(?!=)/m.exec(text)?.[1] === 'install' || text.includes('.DEFAULT_GOAL');
  return isDefault ? text : text.replace(/^install:.*\n([ \t].*\n)+/m, '');
}

export interface Namers {
  files: string[];
  isSuite(suite: Suite): boolean;
}

/** Only the files in `used` are searched. */
export async function programNamers(
  { facts, tree, catalog }: GraphContext,
  used: ReadonlySet<string>,
): Promise<Namers> {
  const { nodes } = facts.known;
  const programs = new Map(facts.known.programs);
  const languages = new Set([undefined, ...tree.paths.map(ecosystemOfSource)]);
  const isTool = (name: string): boolean =>
    (kindOfProgram(name) ?? 'shell') !== 'shell' && languages.has(ecosystemOfProgram(name));
  const mayBeScript = (path: string): boolean =>
    tree.entry(path)?.kind === 'executable' || /\.((ba)?sh|bat|cmd|ps1)$|(^|\/)(bin|scripts?)\/[^./]+$/.test(path);
  const mayName = (path: string): boolean =>
    used.has(path) &&
    nodes.has(path) &&
    (ecosystemOfSource(path) ? !isToolConfig(path) : DATA.test(path) && !isSetting(path));
  const isSetting = (path: string): boolean =>
    facts.isAnalyzed(path) || SETS_VARIABLES.test(path) || /^[jt]sconfig|lock/.test(nameOf(path));
  // Vendored Go modules are outside code, which knows no program of the repository.
  const vendors = tree
    .named('modules.txt')
    .map(folderOf)
    .filter((folder) => nameOf(folder) === 'vendor');
  const isOwn = (path: string): boolean => tree.isFile(path) && !vendors.some((folder) => isWithin(folder, path));
  const wanted = tree.paths.filter(
    (path) => isOwn(path) && !isProse(path) && (mayName(path) || mayBeScript(path) || SETS_VARIABLES.test(path)),
  );
  const large = new Set(await tree.largerThan(LARGEST, wanted));
  const files = wanted.filter((path) => !large.has(path));
  await tree.load(files);

  // The imports of a script that is source show what it runs.
  const scripts = new Set(files.filter((path) => mayBeScript(path) && !ecosystemOfSource(path)));
  const workspace = await Workspace.of(tree);
  const commands = new Set<string>();
  for (const found of catalog.packages)
    if (found.ecosystem === 'javascript' || found.ecosystem === 'python')
      for (const name of await commandsOfPackage(tree, workspace, found)) commands.add(name);
  const isRunnable = remembered((word) => {
    const name = programName(word);
    return (
      isBuilt(word) || isTool(name) || commands.has(name) || programs.has(name) || tree.named(name).some(mayBeScript)
    );
  });

  const suites = [...new Set(catalog.entries.map(({ suite }) => suite))];
  const settings = [
    ...files
      .filter((path) => SETS_VARIABLES.test(path))
      .map((path) => tree.text(path))
      .filter((text) => /test|alibi|^\w+=/m.test(text)),
    ...suites.map(
      ({ run = '', env = {} }) =>
        `${run}\n${Object.entries(env)
          .map((pair) => pair.join('='))
          .join('\n')}`,
    ),
  ];
  const lines = settings.flatMap((text) => text.replaceAll('\\\n', ' ').split('\n'));
  for (const [, output = ''] of lines.flatMap((line) => [...line.matchAll(OUTPUT_FLAG)])) {
    const name = programName(output.replace(/["']/g, ''));
    if (/^[\w-]+$/.test(name) && name !== 'null')
      ensure(programs, name, () => [...facts.known.programs.values()].flat());
  }
  const variables = new Set(
    settings.flatMap((text) =>
      [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', value = '']) =>
        name !== 'PATH' && wordsIn(value).some(isRunnable) ? name : [],
      ),
    ),
  );
  // A test command may hand the program to the tests.
  const flags = new Set(
    lines
      .flatMap((line) => (line.includes('test') ? [...line.matchAll(FLAG)] : []))
      .flatMap(([, name = '', value = '']) =>
        wordsIn(value).some((word) => variables.has(word) || isRunnable(word)) ? [name, `--${name}`] : [],
      ),
  );
  const isGoalUsed = settings.some((text) => ASKS_INSTALL.test(text));
  const isInstalled = settings.some((text) => INSTALLS.test(isGoalUsed ? text : withoutInstallGoal(text)));

  const forward = new ForwardGraph(nodes.values(), tree.paths);
  const parts = new Map<string, ReadonlySet<string>>();
  /** A program's own code says its name for many reasons, and finds it by that name only once it is installed. */
  const isOwnName = (path: string, name: string): boolean =>
    !isInstalled &&
    !facts.isTestSide(path) &&
    ensure(
      parts,
      name,
      () =>
        new Set(
          forward.dependenciesOf({ uses: (programs.get(name) ?? []).map((to) => ({ to, kind: 'runs' })) }).keys(),
        ),
    ).has(path);
  const distributions = new Set<string>();
  for (const { folder } of catalog.packages.filter(({ ecosystem }) => ecosystem === 'python')) {
    const { readProject } = await import(/* webpackChunkName: 'python' */ '../languages/python/project/manifest.js');
    for (const name of readProject(tree, folder)?.requires ?? []) distributions.add(name);
  }
  /** A dependency's command may load the repository's files by itself. */
  const isOfDependency = (path: string, name: string): boolean =>
    ecosystemOfSource(path) === 'python'
      ? distributions.has(name)
      : ecosystemOfSource(path) === 'javascript' && name !== '' && workspace.mayProvide(name);
  const namesAnywhere = remembered((word) => {
    const name = programName(word);
    if (isBuilt(word)) return true;
    if (word.includes('/'))
      return /(^|\/)(\.?bin|build|dist|out|target|debug|release|\.\.?)\//.test(word) && isRunnable(word);
    if ((isInstalled || word.includes('.')) && tree.named(word).some((script) => scripts.has(script))) return true;
    return variables.has(word) || commands.has(name) || isTool(/^[A-Z]+$/.test(word) ? name.toLowerCase() : name);
  });
  const namesProgram = (path: string, word: string): boolean => {
    if (namesAnywhere(word) || (flags.has(word) && facts.isTestSide(path))) return true;
    if (word.includes('/')) return false;
    const name = programName(word);
    return (programs.has(name) && !isOwnName(path, name)) || isOfDependency(path, word);
  };
  const names = (path: string): boolean => {
    const clues = tree.derive(path, cluesIn);
    return (
      (clues.setsPath && facts.isTestSide(path)) ||
      clues.usesOwnTool ||
      clues.subcommands.some(isRunnable) ||
      (commands.size > 0 && clues.usesOwnCommands) ||
      clues.words.some((word) => namesProgram(path, word))
    );
  };
  return {
    files: [...scripts, ...files.filter((path) => mayName(path) && names(path))],
    isSuite: ({ run = '', env = {} }) =>
      [env, ...commandsOf(run).map((command) => command.env)].some((each) =>
        Object.values(each).some((value) => wordsIn(value).some(isRunnable)),
      ),
  };
}
