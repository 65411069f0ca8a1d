// The calls in Rust code that read files, start programs or load libraries.
import { ANY } from '../../../util/path-text.js';
import type { Effect } from '../../effects/effect.js';
import { libraryLoad, spawnOf } from '../compiled/paths.js';
import type { Code } from '../compiled/tokens.js';
import type { RustExpressions } from './expressions.js';

const READS = /^(read|read_to_string|read_dir|set_current_dir|copy)$/;

/** The words of `Command::new(…)` and of the `.arg` calls chained to it. */
function commandAt(code: Code, expressions: RustExpressions, open: number): { words: string[]; isStarted: boolean } {
  const words = [expressions.argument(open)];
  let index = code.after(open);
  let isStarted = false;
  for (; code.at(index) === '.' && code.at(index + 2) === '('; index = code.after(index + 2)) {
    const [method, list] = [code.at(index + 1), index + (code.at(index + 3) === '&' ? 4 : 3)];
    if (method === 'arg') words.push(expressions.argument(index + 2));
    if (method === 'args') words.push(...(code.at(list) === '[' ? expressions.texts(list) : [ANY]));
    isStarted ||= /^(output|status|spawn|assert)$/.test(method);
  }
  return { words, isStarted };
}

/** What a file calls the type that starts processes. Empty when it names none. */
export function commandTypes(text: string): string[] {
  if (!/\bprocess::|\bassert_cmd\b/.test(text)) return [];
  return ['Command', ...[...text.matchAll(/\bCommand as (\w+)/g)].map(([, alias = '']) => alias)];
}

export function effectsAt(
  code: Code,
  expressions: RustExpressions,
  index: number,
  commands: readonly string[],
): Effect[] {
  const [name, line, open] = [code.at(index), code.lineOf(index), index + 1];
  if (code.at(open) !== '(' || code.at(index - 1) === 'fn') return [];
  const owner = code.reads(index - 2, ':', ':') ? code.at(index - 3) : undefined;
  const call = `${owner}::${name}`;
  if (name === 'new' && (owner === 'Command' || commands.includes(owner ?? ''))) {
    const { words, isStarted } = commandAt(code, expressions, open);
    // Argument parsers have a `Command` too, which is never started.
    if (isStarted || commands.length > 0) return [spawnOf(isStarted ? words : [...words, ANY], line)];
  }
  if (name === 'cargo_bin') {
    const program = expressions.argument(open);
    // A computed name is nearly always the crate's own, by `env!`.
    return /^[\w-]+$/.test(program) ? [spawnOf([program], line)] : [];
  }
  if (call === 'Library::new') return [libraryLoad(line)];
  if (call === 'MetadataCommand::new' || call === 'CargoBuild::new') return [spawnOf(['cargo'], line)];
  const isRead =
    (READS.test(name) && /^(fs|fs_err|env)$/.test(owner ?? '')) ||
    (/^(read_to_string|read_dir|glob)$/.test(name) && code.at(index - 1) !== '.') ||
    call === 'File::open' ||
    call === 'WalkDir::new';
  return isRead ? [{ kind: 'read', text: expressions.argument(open), line }] : [];
}

/** Whether code steps up from a path that it keeps in a variable, which leaves the number of steps unknown. */
export function stepsUp(code: Code, expressions: RustExpressions, index: number): boolean {
  if (code.at(index - 1) !== '.' || code.at(index + 1) !== '(') return false;
  const name = code.at(index);
  if (name === 'push') return code.stringAt(index + 2)?.startsWith('..') === true;
  return (
    name === 'ancestors' ||
    (name === 'pop' && code.at(index + 3) === ';') ||
    (name === 'parent' && code.isWord(index - 2) && expressions.textOf([index - 2, index - 1]) === ANY)
  );
}
