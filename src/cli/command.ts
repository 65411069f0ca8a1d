import { parseArgs } from 'node:util';
import { UserError } from '../util/errors.js';
import { suggest } from '../util/words.js';

export interface Flag {
  /** The word that stands for its value in the help. Absent for a switch. */
  value?: string;
  /** What it means when given with no value. */
  bare?: string;
  short?: string;
  help: string;
}

export interface Parsed {
  text(name: string): string | undefined;
  has(name: string): boolean;
  positionals: string[];
}

export interface Command {
  name: string;
  /** Its operands; one in brackets is optional. */
  operands?: string;
  summary: string;
  flags: Record<string, Flag>;
  examples: [string, string][];
  /** Returns the exit status. */
  run(parsed: Parsed): Promise<number>;
}

export const COMMON_FLAGS: Record<string, Flag> = {
  cwd: { value: 'DIR', short: 'C', help: 'Work in this folder.' },
  help: { short: 'h', help: 'Show this help.' },
};

export function parseCommandLine(command: Command, args: readonly string[]): Parsed {
  const flags = { ...command.flags, ...COMMON_FLAGS };
  const filled = args.map((arg, index) => {
    const bare = arg.startsWith('--') && Object.hasOwn(flags, arg.slice(2)) ? flags[arg.slice(2)]?.bare : undefined;
    return bare !== undefined && (args[index + 1] ?? '--').startsWith('--') ? `${arg}=${bare}` : arg;
  });
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: filled, options, strict: false, tokens: true });

  const values = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
    if (!flag)
      throw new UserError(
        `Unknown option ${token.rawName}. ${suggest(
          token.rawName,
          Object.keys(flags).map((name) => `--${name}`),
        )}`,
      );
    if (flag.value && (!token.value || (!token.inlineValue && token.value.startsWith('--')))) {
      throw new UserError(`${token.rawName} needs a value. Write ${token.rawName} ${flag.value}.`);
    }
    if (!flag.value && token.value !== undefined)
      throw new UserError(`${token.rawName} takes no value. Remove "=${token.value}".`);
    values.set(token.name, token.value);
  }

  const operands = command.operands?.split(' ') ?? [];
  const extra = positionals[operands.length];
  const missing = operands.slice(positionals.length).find((operand) => !operand.startsWith('['));
  if (extra !== undefined) throw new UserError(`Unexpected argument "${extra}". See: alibi ${command.name} --help`);
  if (missing !== undefined && !values.has('help'))
    throw new UserError(`${missing} is missing. See: alibi ${command.name} --help`);
  return { text: (name) => values.get(name), has: (name) => values.has(name), positionals };
}
