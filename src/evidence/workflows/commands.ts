// What a shell line comes to, through package scripts, task runners and tracked shell scripts.
import type { Tree } from '../../git/tree.js';
import { ensure, once, unique } from '../../util/collections.js';
import { ANY } from '../../util/path-text.js';
import { extensionOf, folderOf, inFolder } from '../../util/paths.js';
import { programName, shellLine } from '../../util/shell/commands.js';
import { placeFrom } from '../files/folders.js';
import { textBehind } from '../files/linked-files.js';
import { filesMatching } from '../files/matching.js';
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

/** The files that a loop, `cat`, `ls` or `find` hands on, where a pattern picks them. */
function filesPicked(tree: Tree, [program, ...words]: readonly string[], folders: readonly string[]): string[] {
  const name = words.includes('-name') ? words[words.indexOf('-name') + 1] : '*';
  const listed = ['for', 'cat', 'ls'].includes(program ?? '')
    ? words.filter((word) => program === 'for' || word.includes('*'))
    : [];
  const patterns = (program === 'find' ? [`${words[0]}/**/${name}`] : listed).filter((word) =>
    /\.[\w*]+$|\/\*$/.test(word),
  );
  const globs = patterns.flatMap((word) =>
    folders.flatMap((folder) => placeFrom(folder, word.replace(UNKNOWN_START, '')) ?? []),
  );
  return globs.length > 0 ? filesMatching(tree, globs) : [];
}

/** Whether it runs a file that a variable, `xargs` or `find` supplies. */
function runsGivenFile(words: readonly string[]): boolean {
  const isRunner = (word: string): boolean =>
    ['source', '.'].includes(word) ||
    (word !== 'xargs' && ['shell', 'interpreter'].includes(kindOfProgram(word) ?? ''));
  if (words.includes('xargs')) return words.some(isRunner);
  if (words.includes('-exec')) return words.slice(words.indexOf('-exec')).some(isRunner);
  const at = words.findIndex((word) => word.replace(/^\.\//, '') === ANY);
  return at === 0 || (at > 0 && words.slice(0, at).some((word) => word === 'run' || isRunner(word)));
}

/** The lines that a wrapper runs, as in `dotenv -- npm run seed` or `sh -c "node seed.js"`. */
function wrappedLines(words: readonly string[]): string[] {
  if (['echo', 'printf'].includes(words[0] ?? '')) return [];
  const at = words.findIndex((word, index) => index > 0 && MANAGERS.includes(word));
  const quoted = words.slice(1).filter((word) => word.includes(' ') && kindOfProgram(word.split(' ', 1)[0] ?? ''));
  const isShell = kindOfProgram(programName(words[0] ?? '')) === 'shell';
  const given = isShell ? words.filter((_, index) => /^-\w*c$/.test(words[index - 1] ?? '')) : [];
  return [...(at > 0 && at < words.length - 1 ? [shellLine(words.slice(at))] : []), ...quoted, ...given];
}

/** Further lines that a command runs. One search reads each `key` once. */
interface Call {
  key: string;
  lines: () => readonly string[];
  folders: string[];
  /** The shell script or task file that holds them, if it is not the caller's. */
  file?: string;
}

type Step = FoundCommand | Call;

const callOf = (key: string, line: string, folders: string[]): Call => ({ key, lines: () => [line], folders });

/** Reads each line once for a tree, since every package's command may come to the scripts of all the others. */
class LineReader {
  private readonly known = new Map<string, Step[]>();

  constructor(
    private readonly tree: Tree,
    private readonly workspace: Workspace,
  ) {}

  stepsOf(text: string, start: readonly string[]): readonly Step[] {
    return ensure(this.known, [text, ...start].join('\0'), () => [...this.read(text, start)]);
  }

  private *read(text: string, start: readonly string[]): Generator<Step> {
    let folders = [...start];
    const commands = expandLine(text.replace(KEYWORDS, '$1'), this.workspace.nearest(start[0] ?? ''));
    const runsGiven = commands.some(({ words }) => runsGivenFile(words));
    for (const { words } of commands) {
      // `cd`, and flags such as `-C` or `--prefix`.
      const moves = words.filter((_, index) =>
        /^(cd|pushd|-C|--(prefix|dir|directory|cwd))$/.test(words[index - 1] ?? ''),
      );
      const entered = moves
        .flatMap((word) => placesNamed(this.tree, word, folders))
        .filter((place) => this.tree.isFolder(place));
      folders = unique([...entered, ...folders]).slice(0, MOST_FOLDERS);
      for (const path of filesPicked(this.tree, words, folders)) {
        if (!runsGiven && words[0] !== 'for' && words[0] !== 'cat') break;
        // Source counts only as a program, and data as any word.
        const picked = [runsGiven ? path : ':', path];
        yield { words: picked, folders: [''] };
        yield* this.filesRun(picked, ['']);
      }
      yield { words, folders };
      for (const inner of wrappedLines(words)) yield callOf(`${folders[0]} ${inner}`, inner, folders);
      yield* this.filesRun(words, folders);
      yield* this.packageScripts(words, entered);
      // The rest may call that package's scripts.
      for (const folder of entered) yield callOf(`${folder} ${text}`, text, [folder, ...folders]);
    }
  }

  /** The scripts that a package manager runs in another folder, or in the workspace's packages. Tests are checks themselves. */
  private *packageScripts(words: readonly string[], entered: readonly string[]): Generator<Call> {
    const { workspace } = this;
    const moved = MANAGERS.includes(words[0] ?? '') ? entered.flatMap((folder) => workspace.at(folder) ?? []) : [];
    for (const { folder, scripts } of isDelegation(words) ? workspace.projects() : moved) {
      for (const name of words.filter((word) => Object.hasOwn(scripts, word) && !word.startsWith('test')))
        yield callOf(`${folder} npm run ${name}`, `npm run ${name}`, [folder, '']);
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

  private *filesRun(words: readonly string[], folders: readonly string[]): Generator<Call> {
    const { tree } = this;
    for (const file of scriptWords(words).flatMap((word) => placesNamed(tree, word, folders))) {
      if (!tree.isFile(tree.follow(file).path) || !['', '.sh', '.bash'].includes(extensionOf(file))) continue;
      const lines = once(() => [textBehind(tree, file)]);
      yield { key: file, lines, folders: unique([...folders, folderOf(file), '']), file };
    }
    const at = words.findIndex((word) => TASK_FILES.has(word));
    const goals = words
      .slice(at + 1)
      .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ''));
    const names = [
      ...(TASK_FILES.get(words[at] ?? '') ?? []),
      ...words.filter((_, index) => at >= 0 && words[index - 1] === '-f'),
    ];
    for (const file of folders.flatMap((folder) => names.map((name) => inFolder(folder, name)))) {
      if (!tree.isFile(file)) continue;
      const lines = once(() =>
        words[at] === 'make'
          ? [':', ...recipesFor(this.makefileAt(file), goals)]
          : [':', words[at] === 'just' ? justfileFor(tree.text(file), goals) : tree.text(file)],
      );
      yield { key: `${file} ${goals.join(' ')}`, lines, folders: unique([folderOf(file), ...folders]), file };
    }
  }
}

const readers = new WeakMap<Workspace, LineReader>();

export class CommandFinder {
  private readonly reader: LineReader;
  private readonly read = new Set<string>();
  readonly found: FoundCommand[] = [];
  /** The lines of shell scripts and task files, with their calls of package scripts still in them. */
  readonly written: string[] = [];

  constructor(tree: Tree, workspace: Workspace) {
    this.reader = readers.get(workspace) ?? new LineReader(tree, workspace);
    readers.set(workspace, this.reader);
  }

  line(text: string, start: readonly string[], file?: string): this {
    if (file !== undefined) this.written.push(text.replace(KEYWORDS, '$1'));
    for (const step of this.reader.stepsOf(text, start)) {
      if ('words' in step) this.found.push(file === undefined ? step : { ...step, file });
      else if (!this.read.has(step.key)) {
        this.read.add(step.key);
        for (const line of step.lines()) this.line(line, step.folders, step.file ?? file);
      }
    }
    return this;
  }
}
