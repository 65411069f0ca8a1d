// What a command line runs.
import { commandsOf, programName } from '../../../../util/shell/commands.js';
import { ANY, isAnchored, isExact, joinText } from '../../../../util/path-text.js';
import type { Reporter } from './effect.js';
import { textsOf, type Values } from './values.js';
import { python } from '../descriptor.js';

/** The alternatives for each word. */
type Words = readonly (readonly string[])[];

export const INTERPRETER = new RegExp(`^(${python.programs.interpreters.join('|')})$`);

function interpreter(reporter: Reporter, [word = [ANY], ...rest]: Words, folders: readonly string[]): void {
  const unseen = (): void =>
    reporter.opaque('child-interpreter', 'starts a child interpreter on code that cannot be read here');
  const [next = [ANY]] = rest;
  // Many alternatives for each of many flags would multiply.
  if (word.length > 1 && word.some((text) => text.startsWith('-'))) return unseen();
  for (const text of word) {
    if (/^-[A-Za-z]*m$/.test(text)) reporter.report('main', next);
    else if (/^-[A-Za-z]*c$/.test(text)) {
      if (!next.every((source) => reporter.code(source))) unseen();
    } else if (text === '-V' || text === '--version') return;
    else if (/^-m\w/.test(text)) reporter.report('main', [text.slice(2)]);
    else if (/^-[WX]$/.test(text)) interpreter(reporter, rest.slice(1), folders);
    else if (/^-[A-Za-z]/.test(text) && isExact(text)) interpreter(reporter, rest, folders);
    else if (text.startsWith('-') || text === ANY) unseen();
    else reporter.report('run', from(folders, text));
  }
}

function from(folders: readonly string[], path: string): string[] {
  return isAnchored(path) || path.startsWith('/') ? [path] : folders.map((folder) => joinText([folder, path]));
}

function otherProgram(reporter: Reporter, program: string, rest: Words, folders: readonly string[]): void {
  // Joining drops the `./` that tells a path from a name.
  const paths = from(folders, program).map((path) => (path.includes('/') ? path : `./${path}`));
  reporter.report('spawn', program.includes('/') ? paths : [program]);
  // A wrapper, such as `nice` or `valgrind`, starts what follows it.
  const at = rest.findIndex((word) => word.some((text) => INTERPRETER.test(programName(text))));
  if (at >= 0 && at < rest.length - 1) return interpreter(reporter, rest.slice(at + 1), folders);
  const places = rest.flat().filter((word) => isExact(word) && /^\w/.test(word));
  reporter.report(
    'name',
    places.flatMap((word) => from(folders, word)),
  );
}

function start(reporter: Reporter, [programs = [ANY], ...rest]: Words, folders: readonly string[]): void {
  for (const program of programs) {
    if (INTERPRETER.test(programName(program))) interpreter(reporter, rest, folders);
    else otherProgram(reporter, program, rest, folders);
  }
  // A program may read whatever its arguments name.
  reporter.report(
    'string',
    rest.flat().flatMap((word) => [word, ...from(folders, word)]),
  );
}

/** `command` is a list of words, or a line for the shell. `cwd` is where it starts. */
export function runCommand(reporter: Reporter, command: Values, cwd?: Values): void {
  const folders = cwd?.length ? textsOf(cwd) : [''];
  for (const value of command.length > 0 ? command : [undefined]) {
    if (value?.kind === 'list') {
      start(reporter, [...value.items.slice(0, 100).map(textsOf), ...(value.more.length > 0 ? [[ANY]] : [])], folders);
    } else {
      for (const { words } of commandsOf(value?.kind === 'text' ? value.text : ANY))
        start(
          reporter,
          words.slice(0, 100).map((word) => [word]),
          folders,
        );
    }
  }
}
