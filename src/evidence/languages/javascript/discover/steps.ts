// A package script as a list of steps, of which each is a test runner or something else that must succeed.
import { isWithin, joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isExact } from '../../../../util/path-text.js';
import { chainOf, isRedirected, type Pipeline } from '../../../../util/shell/chain.js';
import { commandsOf, shellLine, type Command } from '../../../../util/shell/commands.js';
import { MAX_SCRIPT_CALLS } from '../limits.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { invocationsIn } from '../runners/invocations.js';
import { expandLine, expandScript, isDelegation, MANAGERS, scriptsCalled } from '../runners/scripts.js';
import { mayFetch } from './command-line.js';
import type { Step } from './step.js';
import { onlyPrints } from './programs.js';

type Scope = Pick<Step, 'env' | 'folder'>;

/** They alter or end the shell, so the steps after them cannot run without them. */
const BUILT_IN = /^(\.|source|eval|exec|exit|unset|ulimit|umask|trap|pushd|popd|!|\{)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_CALL = 8;

class Indivisible extends Error {}

class StepReader {
  readonly steps: Step[] = [];
  private callsLeft = MAX_SCRIPT_CALLS;

  constructor(
    private readonly tree: Tree,
    private readonly workspace: Workspace,
    private readonly manifest: Manifest,
  ) {}

  /** `args` are words as they were written, which the caller adds to the script's line. */
  script(name: string, env: Step['env'], args: readonly string[], depth: number): void {
    const { scripts, folder } = this.manifest;
    if (depth > DEEPEST_CALL || --this.callsLeft < 0) throw new Indivisible();
    for (const each of [`pre${name}`, name, `post${name}`].filter((script) => Object.hasOwn(scripts, script))) {
      if (each === name) this.line([scripts[name], ...args].join(' '), { env, folder }, depth);
      else this.call(each, env, depth);
    }
  }

  /** A script that starts no runner stays a call, so that it runs exactly as the package has it. */
  private call(name: string, env: Step['env'], depth: number): void {
    const { folder } = this.manifest;
    if (this.startsRunner(expandScript(name, this.manifest))) return this.script(name, env, [], depth + 1);
    this.add([[this.workspace.managerAt(folder), 'run', shellLine([name])]], { env, folder });
  }

  /** Whether the scripts that a step calls are this package's. */
  private isOwn(written: Pipeline, { folder }: Scope): boolean {
    const goesElsewhere = written.flat().some((word) => /^(--prefix|--cwd|-C)(=|$)/.test(word));
    return !goesElsewhere && this.workspace.nearest(folder) === this.manifest;
  }

  private startsRunner(commands: readonly Command[]): boolean {
    return invocationsIn(this.tree, commands, this.manifest.folder).length > 0;
  }

  private line(line: string, start: Scope, depth: number): void {
    const chain = line.trim() === '' ? [] : chainOf(line);
    if (!chain) throw new Indivisible();
    let scope = start;
    for (const pipeline of chain) {
      const [command] = commandsOf(textOf(pipeline));
      const [program = '', ...words] = command?.words ?? [];
      if (!command || BUILT_IN.test(program)) throw new Indivisible();
      if (['cd', 'export', 'set'].includes(program)) scope = scopeAfter(program, words, scope);
      else this.step(pipeline, command, scope, depth);
    }
  }

  private step(written: Pipeline, command: Command, scope: Scope, depth: number): void {
    const text = textOf(written);
    const [program = '', ...words] = command.words;
    const isOwn = this.isOwn(written, scope);
    const called = isOwn ? scriptsCalled(command, this.manifest).names : [];
    if (!this.startsRunner(isOwn ? expandLine(text, this.manifest) : commandsOf(text))) {
      // Only a script has these variables, and only the project may choose to fetch a package.
      if (/\$\{?npm_/.test(text) || commandsOf(text).some((each) => mayFetch(this.workspace, each)))
        throw new Indivisible();
      return this.add(written, scope);
    }
    if (isRedirected(written)) throw new Indivisible();
    const env = { ...scope.env, ...command.env };
    if (called.length === 0) {
      const [invocation] = invocationsIn(this.tree, [{ env, words: command.words }], scope.folder);
      return void this.steps.push({ written, commands: [{ ...command, env }], ...scope, invocation });
    }
    if (MANAGERS.includes(program) || program === 'node') {
      const tokens = written.flat();
      const at = tokens.findIndex((token, index) => index > 0 && token === called[0]);
      const end = tokens.includes('--') ? tokens.indexOf('--') : tokens.length;
      // npm keeps the flags before `--` for itself.
      const isPassed = (token: string, index: number): boolean =>
        at >= 0 && index > at && index !== end && !(program === 'npm' && index < end && token.startsWith('-'));
      const args = tokens.filter(isPassed);
      if (args.length > 0) return this.script(called[0] ?? '', env, args, depth + 1);
    } else if (!words.every((word) => this.isPlainTask(program, word))) throw new Indivisible();
    for (const name of called) this.call(name, env, depth);
  }

  /** For `run-s` and its kin: a script's name, or a flag that does not end one task with another. */
  private isPlainTask(program: string, word: string): boolean {
    if (word.startsWith('-')) return !/^(--|-[rk]|--(race|kill-others|success.*))$/.test(word);
    return scriptsCalled({ env: {}, words: [program, word] }, this.manifest).names.length > 0;
  }

  private add(written: Pipeline, scope: Scope): void {
    const commands = expandLine(textOf(written), this.isOwn(written, scope) ? this.manifest : undefined);
    const hasLeft = !isWithin(this.manifest.folder, scope.folder);
    const delegates = commands.every(
      ({ words }) => isDelegation(words) || (hasLeft && MANAGERS.includes(words[0] ?? '')),
    );
    if (isRedirected(written) || !(commandsOf(textOf(written)).every(onlyPrints) || commands.length === 0))
      this.steps.push({ written, commands, ...scope, delegates });
  }
}

const textOf = (pipeline: Pipeline): string => pipeline.map((words) => words.join(' ')).join(' | ');

function scopeAfter(program: string, words: readonly string[], { env, folder }: Scope): Scope {
  const [place = '/'] = words;
  if (!words.every(isExact)) throw new Indivisible();
  if (program === 'cd') {
    const next = /^[/~-]/.test(place) ? undefined : joinPath(folder, place);
    if (next === undefined) throw new Indivisible();
    return { env, folder: next };
  }
  const pairs = words.map((word) => {
    const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
    if (name === undefined) throw new Indivisible();
    return [name, value] as const;
  });
  return { env: { ...env, ...Object.fromEntries(pairs) }, folder };
}

/** Undefined when the steps would not, one by one, do what the script does. */
export function stepsOf(tree: Tree, workspace: Workspace, manifest: Manifest, name: string): Step[] | undefined {
  const reader = new StepReader(tree, workspace, manifest);
  try {
    reader.script(name, {}, [], 0);
  } catch (error) {
    if (!(error instanceof Indivisible)) throw error;
    return undefined;
  }
  const isKnown = ({ env }: Step): boolean => Object.values(env).every(isExact);
  return reader.steps.every(isKnown) ? reader.steps : undefined;
}
