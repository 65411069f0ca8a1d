import { ANY, CWD, isExact, MODULE, loosened, resolveText, ROOT } from '../../../../util/path-text.js';
import { commandsOf, programName } from '../../../../util/shell/commands.js';
import type { Effect } from '../../../effects/effect.js';
import { member } from './members.js';
import { present, textsOf, UNKNOWN, type Values } from './values.js';
import { NODE_RUNTIMES } from '../descriptor.js';

const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader'];
const VALUE_FLAGS = ['-C', '--conditions', '--input-type', '--env-file', '--tsconfig', '-P', '--project'];
const GIT_READERS = ['grep', 'ls-files', 'ls-tree', 'show', 'diff', 'status', 'archive'];
const EVAL_FLAGS = ['-e', '--eval', '-p', '--print', '-pe'];

/** Whether a piece of code is known, and can reach nothing of the repository. */
export function isSelfContained(code: string): boolean {
  return isExact(code) && !/\b(require|import|eval|process\.(getBuiltinModule|binding))\b/.test(code);
}

function runtimeEffects(args: readonly string[], cwd: string, line: number): Effect[] {
  const opaque = (detail: string): Effect => ({ kind: 'opaque', boundary: 'subprocess', reach: 'code', detail, line });
  const effects: Effect[] = [];
  for (let index = 0; index < args.length; index++) {
    const argument = args[index] ?? '';
    if (!argument.startsWith('-'))
      return [...effects, { kind: 'run', text: resolveText([argument.startsWith(ANY) ? ANY : cwd, argument]), line }];
    const [flag = '', attached] = argument.split(/=(.*)/s);
    if (flag === '-v' || flag === '--version') return effects;
    if (flag === '-' || flag === '--test' || flag === '--run' || !isExact(flag)) break;
    if (![...PRELOAD_FLAGS, ...VALUE_FLAGS, ...EVAL_FLAGS].includes(flag)) continue;
    const value = attached ?? args[++index] ?? ANY;
    if (EVAL_FLAGS.includes(flag))
      return isSelfContained(value) ? effects : [opaque('runs code in a child interpreter')];
    if (PRELOAD_FLAGS.includes(flag))
      effects.push({ kind: 'run', text: /^[\w@]/.test(value) ? MODULE + value : resolveText([cwd, value]), line });
  }
  return [opaque('starts a child interpreter whose script is not known')];
}

function commandEffects([program = ANY, ...args]: readonly string[], cwd: string, line: number): Effect[] {
  const mentioned = args
    .filter((word) => !word.startsWith(ANY))
    .map((word) => resolveText([cwd, word.replace(/^-[\w-]*=?/, '')]));
  const hints = [cwd, ...mentioned].map((text): Effect => ({
    kind: text === ROOT && args.includes(ROOT) ? 'name' : 'hint',
    text,
    line,
  }));
  if (NODE_RUNTIMES.includes(programName(program))) return [...runtimeEffects(args, cwd, line), ...hints];
  const readsTree =
    programName(program) === 'git' ? args.some((word) => GIT_READERS.includes(word)) : args.includes('.');
  if (readsTree) hints.push({ kind: 'name', text: cwd, line });
  const tool = /^(?:npx|bunx|(?:yarn|pnpm|npm)(?: exec)?) ([a-z][\w-]*)(?: |$)/.exec([program, ...args].join(' '))?.[1];
  return [{ kind: 'spawn', text: program, cwd, tool, line }, ...hints];
}

/** The word lists that an argument array may be. Where alternatives multiply, each is tried in its place alone. */
function wordLists(values: Values): string[][] {
  const lists = present(values).flatMap((value): string[][] => {
    if (value.kind === 'record' || value.kind === 'function') return [[]];
    if (value.kind !== 'list') return [[ANY]];
    const options = value.items.filter((item) => present(item).length > 0).map(textsOf);
    const first = options.map(([option = ANY]) => option);
    return [first, ...options.flatMap((others, index) => others.slice(1).map((other) => first.with(index, other)))];
  });
  return lists.length > 0 ? lists : [[]];
}

/** A call that starts a process: a program, a shell line or a Node script, then arguments and options. */
export function spawnEffects(
  form: 'program' | 'shell' | 'script',
  [first = UNKNOWN, ...rest]: Values[],
  line: number,
): Effect[] {
  const options = rest.flat().filter(({ kind }) => kind === 'record');
  const folders =
    options.length === 0
      ? [CWD]
      : member(options, 'cwd').flatMap((value) => (present([value]).length > 0 ? textsOf([value]) : [CWD]));
  const usesShell = form === 'shell' || present(member(options, 'shell')).length > 0;
  return textsOf(first).flatMap((program) =>
    wordLists(rest[0] ?? []).flatMap((args) => {
      const words = [...(form === 'script' ? ['node'] : []), program, ...args];
      const commands = usesShell ? commandsOf(words.join(' ')).map((command) => command.words) : [words];
      return folders.flatMap((folder) => {
        let cwd = resolveText([folder]);
        return commands.flatMap((command) => {
          if (command[0] === 'cd') cwd = resolveText([cwd, command[1] ?? ANY]);
          return commandEffects(command.map(loosened), cwd, line);
        });
      });
    }),
  );
}
