// What a command that code starts is known to run.
import { nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { isFixture } from '../../files/test-side.js';
import { textBehind } from '../../files/linked-files.js';
import { scriptsNamed } from '../../effects/scripts.js';
import { isKnown, OUTSIDE, type Site } from './clues.js';
import type { Places } from './places.js';
import { kindOfProgram } from '../programs.js';

export interface Toolchain {
  /** The program that builds this ecosystem's code. */
  program: string;
  /** The nodes of the repository's programs that have a name. */
  programsNamed(name: string): string[];
  /** The nodes that a call of the build tool works on. Undefined when that cannot be told. */
  targetsOf(args: string[], site: Site): string[] | undefined;
}

export interface Reach {
  nodes: string[];
  /** The command runs nothing else of the repository's. */
  isAll: boolean;
}

/** Shell text that changes its folder, reads in another script, or holds a path. */
const RUNS_MORE = /(^|[\s;&|(`"'])(source|cd|\.)\s|\.\.?\/|\$\{?(0|BASH_SOURCE)|\w\/\w/;

const startsCode = (text: string): boolean =>
  text.split(/[\s;&|(`"'/]+/).some((word) => (kindOfProgram(word) ?? 'shell') !== 'shell');

function together(reaches: readonly Reach[]): Reach {
  return { nodes: reaches.flatMap(({ nodes }) => nodes), isAll: reaches.every(({ isAll }) => isAll) };
}

/** Whether an interpreter's arguments ask for its version, or are code that loads nothing. */
function loadsNothing([flag = '', code = '']: readonly string[]): boolean {
  if (/^--?(v|version)$/i.test(flag)) return true;
  return /^(-[cep]|--eval|--print)$/.test(flag) && isKnown(code) && !/import|require|eval|exec|open|load/.test(code);
}

/** Whether shell text stays clear of the repository's other files. */
function isSelfContained(script: string): boolean {
  const code = script.replace(/^[ \t]*#(?!!).*|\/dev\/\w+/gm, '');
  return isKnown(code) && !startsCode(code) && !RUNS_MORE.test(code.replace(/^#!.*/, ''));
}

export class Commands {
  constructor(
    private readonly tree: Tree,
    private readonly places: Places,
    private readonly toolchain: Toolchain,
  ) {}

  reachOf([program = '', ...args]: string[], site: Site): Reach {
    if (program.startsWith(OUTSIDE)) return { nodes: [], isAll: true };
    const name = nameOf(program).replace(/\.exe$/, '');
    if (name === this.toolchain.program) {
      const targets = this.toolchain.targetsOf(args, site);
      return { nodes: targets ?? [], isAll: targets !== undefined };
    }
    const own = this.toolchain.programsNamed(name);
    if (own.length > 0) return { nodes: own, isAll: true };
    const kind = kindOfProgram(name);
    if (!isKnown(program) || kind === 'tool' || kind === 'task-runner') return { nodes: [], isAll: false };
    if (program.includes('/') && !program.startsWith('/')) {
      const files = this.filesAt(site, program);
      return files.length > 0 ? this.ofScripts(files) : { nodes: [], isAll: false };
    }
    if (kind) return this.ofInterpreter(name, args, site);
    return this.ofScripts(scriptsNamed(this.tree, program));
  }

  private filesAt({ folder }: Site, path: string): string[] {
    return isKnown(path) ? this.places.find(folder, path).filter((found) => this.tree.has(found)) : [];
  }

  private ofInterpreter(name: string, args: string[], site: Site): Reach {
    const words = args.filter((word) => !/^(-|\/c$)/i.test(word));
    const [script = ''] = words;
    if (script.startsWith(OUTSIDE)) return { nodes: [], isAll: true };
    const files = this.filesAt(site, script);
    if (files.length > 0) return this.ofScripts(files);
    if (kindOfProgram(name) !== 'shell') return { nodes: [], isAll: loadsNothing(args) };
    const [command = ''] = script.split(' ');
    return together([this.ofShellText(`${words.join(' ')} `), this.ofScripts(scriptsNamed(this.tree, command))]);
  }

  private ofShellText(text: string): Reach {
    const nodes = text.split(/[^\w.-]+/).flatMap((word) => this.toolchain.programsNamed(word));
    return { nodes, isAll: isSelfContained(text) };
  }

  private ofScripts(files: string[]): Reach {
    const inner = files.map((path): Reach => {
      if (ecosystemOfSource(path)) return { nodes: [], isAll: !isFixture(path) };
      return this.ofShellText(textBehind(this.tree, path));
    });
    return together([{ nodes: files, isAll: true }, ...inner]);
  }
}
