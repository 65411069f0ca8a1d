// What a shell line comes to, through package scripts, task runners and tracked shell scripts.
import type { Tree } from '../../git/tree.js';
import { unique } from '../../util/collections.js';
import { ANY } from '../../util/path-text.js';
import { extensionOf, folderOf, inFolder } from '../../util/paths.js';
import { programName } from '../../util/shell/commands.js';
import { placeFrom } from '../files/folders.js';
import { textBehind } from '../files/linked-files.js';
import type { Workspace } from '../languages/javascript/resolve/workspace.js';
import { expandLine, isDelegation, MANAGERS } from '../languages/javascript/runners/scripts.js';
import { kindOfProgram } from '../languages/programs.js';
import { justfileFor } from './justfile.js';
import { recipesFor } from './makefile.js';

export interface FoundCommand {
  words: string[];
  /** Where its relative paths may start. */
  folders: string[];
  /** The shell script or task file that holds it. */
  file?: string;
}

const TASK_FILES = new Map([
  ['make', ['GNUmakefile', 'makefile', 'Makefile']],
  ['just', ['justfile', 'Justfile', '.justfile']],
  ['task', ['Taskfile.yml', 'Taskfile.yaml']],
]);
/** They may stand before a command. */
const KEYWORDS = /(^|[;&|(])(?:[ \t]*(?:if|then|else|elif|while|until|do|exec|time|cmd:|[!{-])[ \t])+/gm;
/** With more, a script is no longer followed from each of them. */
const MOST_FOLDERS = 8;
const UNKNOWN_START = new RegExp(`^${ANY}+/`);

/** The tracked files and folders that a word may mean. An unknown start is likely one of the folders. */
export function placesNamed(tree: Tree, word: string, folders: readonly string[]): string[] {
  const written = word.replace(/^--?[\w-]+=/, '').replace(UNKNOWN_START, '');
  const places = folders.flatMap((folder) => (written === '' ? [] : (placeFrom(folder, written) ?? [])));
  // Node adds an extension.
  const endings = written.includes('/') ? ['', '.js', '.ts'] : [''];
  return unique(places)
    .flatMap((place) => endings.map((ending) => place + ending))
    .filter((place) => tree.has(place) || tree.isFolder(place));
}

/** The words that name what a command runs: its program, and the first operand of an interpreter, a shell or `run`. */
export function scriptWords(words: readonly string[]): string[] {
  const startsNext = (word: string): boolean =>
    ['run', 'source', '.'].includes(word) || ['shell', 'interpreter'].includes(kindOfProgram(programName(word)) ?? '');
  const start = words.findIndex(startsNext);
  const operands = start < 0 ? [] : words.slice(start + 1).filter((word) => /[./]/.test(word));
  // Flags may take values, so any later word that looks like a path may be the script.
  return [...words.slice(0, 1), ...operands];
}

export class CommandFinder {
  private readonly read = new Set<string>();
  readonly found: FoundCommand[] = [];
  /** The lines of shell scripts and task files, with their calls of package scripts still in them. */
  readonly written: string[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly workspace: Workspace,
  ) {}

  line(text: string, start: readonly string[], file?: string): this {
    let folders = [...start];
    const plain = text.replace(KEYWORDS, '$1');
    if (file !== undefined) this.written.push(plain);
    for (const { words } of expandLine(plain, this.workspace.nearest(start[0] ?? ''))) {
      // `cd`, and flags such as `-C` or `--prefix`.
      const moves = words.filter((_, index) =>
        /^(cd|pushd|-C|--(prefix|dir|directory|cwd))$/.test(words[index - 1] ?? ''),
      );
      const entered = moves
        .flatMap((word) => placesNamed(this.tree, word, folders))
        .filter((place) => this.tree.isFolder(place));
      folders = unique([...entered, ...folders]).slice(0, MOST_FOLDERS);
      this.found.push({ words, folders, file });
      this.follow(words, folders);
      this.followPackages(words, entered, file);
      // The rest may call that package's scripts.
      for (const folder of entered) if (this.isNew(`${folder} ${text}`)) this.line(text, [folder, ...folders], file);
    }
    return this;
  }

  private isNew(key: string): boolean {
    return !this.read.has(key) && Boolean(this.read.add(key));
  }

  /** The scripts that a package manager runs in another folder, or in the workspace's packages. Tests are checks themselves. */
  private followPackages(words: readonly string[], entered: readonly string[], file?: string): void {
    const { workspace } = this;
    const moved = MANAGERS.includes(words[0] ?? '') ? entered.flatMap((folder) => workspace.at(folder) ?? []) : [];
    for (const { folder, scripts } of isDelegation(words) ? workspace.projects() : moved) {
      for (const name of words.filter((word) => Object.hasOwn(scripts, word) && !word.startsWith('test')))
        if (this.isNew(`${folder} npm run ${name}`)) this.line(`npm run ${name}`, [folder, ''], file);
    }
  }

  /** With the files that it includes. */
  private makefileAt(path: string): string {
    return this.tree.text(path).replace(/^-?include[ \t]+(.+)/gm, (_, names: string) =>
      names
        .split(/\s+/)
        .flatMap((name) => placesNamed(this.tree, name, [folderOf(path)]))
        .map((place) => (this.tree.isFile(place) ? this.tree.text(place) : ''))
        .join('\n'),
    );
  }

  private follow(words: readonly string[], folders: readonly string[]): void {
    const { tree } = this;
    for (const path of scriptWords(words).flatMap((word) => placesNamed(tree, word, folders))) {
      if (!tree.isFile(tree.follow(path).path) || !['', '.sh', '.bash'].includes(extensionOf(path))) continue;
      if (this.isNew(path)) this.line(textBehind(tree, path), unique([...folders, folderOf(path), '']), path);
    }
    const at = words.findIndex((word) => TASK_FILES.has(word));
    const goals = words
      .slice(at + 1)
      .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ''));
    const names = [
      ...(TASK_FILES.get(words[at] ?? '') ?? []),
      ...words.filter((_, index) => at >= 0 && words[index - 1] === '-f'),
    ];
    for (const path of folders.flatMap((folder) => names.map((name) => inFolder(folder, name)))) {
      if (!tree.isFile(path) || !this.isNew(`${path} ${goals.join(' ')}`)) continue;
      const lines =
        words[at] === 'make'
          ? recipesFor(this.makefileAt(path), goals)
          : [words[at] === 'just' ? justfileFor(tree.text(path), goals) : tree.text(path)];
      for (const line of [':', ...lines]) this.line(line, unique([folderOf(path), ...folders]), path);
    }
  }
}
