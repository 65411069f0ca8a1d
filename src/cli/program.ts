// Commander parses the arguments, and writes the help.
import { Command as Parser, CommanderError, Option, type Help } from 'commander';
import { UserError } from '../util/errors.js';
import type { Command, Options } from './command.js';
import { note } from './terminal.js';

const MOST_EXAMPLES = 6;
const CWD_FLAG = ['-C, --cwd <DIR>', 'Work in this folder.'] as const;

const wordsOf = (parser: Parser): string[] => (parser.parent ? [...wordsOf(parser.parent), parser.name()] : []);
const leavesOf = (parser: Parser): Parser[] =>
  parser.commands.flatMap((child) => (child.commands.length > 0 ? leavesOf(child) : child));

const HELP: Partial<Help> = {
  visibleCommands: leavesOf,
  subcommandTerm: (parser) => [...wordsOf(parser), parser.usage().replace('[options]', '')].join(' ').trim(),
  optionTerm: ({ flags }) => flags.replace(/[<>]/g, ''),
  optionDescription: ({ description }) => description,
};

function examplesText(examples: Command['examples']): string {
  const width = Math.max(...examples.map(([line]) => line.length));
  return `\nExamples:\n${examples.map(([line, meaning]) => `  ${line.padEnd(width)}  ${meaning}`).join('\n')}`;
}

function optionOf(flags: string, help: string, args: readonly string[]): Option {
  const option = new Option(flags, help);
  const value = /[<[](.+)[>\]]/.exec(flags)?.[1];
  if (value === undefined) return option;
  return option.argParser((text) => {
    // Commander would take the next flag for the value.
    if (text === '' || (text.startsWith('--') && args.includes(text)))
      throw new UserError(`${option.long} needs a value. Write ${option.long} ${value}.`);
    return text;
  });
}

/** Commander's message as one line that names the fix. */
function throwUsageError(parser: Parser, error: CommanderError): never {
  if (error.code.startsWith('commander.help')) throw error;
  const [cause = '', suggestion] = error.message.replace(/^error: /, '').split(/\n\((?=Did you mean)/);
  const fix = suggestion?.slice(0, -1) ?? `See: ${['alibi', ...wordsOf(parser)].join(' ')} --help`;
  throw new UserError(`${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. ${fix}`);
}

function enter(folder: string): void {
  try {
    process.chdir(folder);
  } catch {
    throw new UserError(`${folder} is not a folder that can be entered. Check its name.`);
  }
}

function rootParser(): Parser {
  return new Parser('alibi')
    .description('Alibi works out which checks a change needs, and gives every skipped check a reason.')
    .enablePositionalOptions()
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand(false)
    .configureHelp(HELP)
    .configureOutput({
      // With no command, the help is the answer. Errors are thrown.
      writeErr: (text) => process.stdout.write(text),
      outputError: () => {},
      getOutHelpWidth: () => process.stdout.columns || Infinity,
      getErrHelpWidth: () => process.stdout.columns || Infinity,
    });
}

/** Returns the exit status. */
export async function runProgram(commands: readonly Command[], args: readonly string[]): Promise<number> {
  let status = 0;
  const root = rootParser().addOption(optionOf(...CWD_FLAG, args));
  const groups = new Map([[root, commands]]);
  for (const command of commands) {
    const [first = '', second] = command.name.split(' ');
    let parser = root.commands.find((known) => known.name() === first) ?? root.command(first);
    if (second !== undefined) {
      groups.set(parser, [...(groups.get(parser) ?? []), command]);
      parser = parser.command(second);
    }
    for (const [flags, help] of [...Object.entries(command.flags), CWD_FLAG])
      parser.addOption(optionOf(flags, help, args));
    if (command.operand) parser.arguments(command.operand);
    parser
      .usage(`${command.operand ?? ''} [options]`.trim())
      .description(command.summary)
      .addHelpText('after', examplesText(command.examples))
      .exitOverride((error) => throwUsageError(parser, error))
      .action(async () => {
        const { cwd, ...options } = { ...root.opts<Options>(), ...parser.opts<Options>() };
        if (cwd !== undefined) enter(cwd);
        status = await command.run({ ...options, onFetch: (what) => note(`Fetching ${what}`) }, ...parser.args);
      });
  }
  for (const [group, members] of groups) {
    group
      .usage('COMMAND [options]')
      .addHelpText(
        'after',
        examplesText(members.slice(0, MOST_EXAMPLES).flatMap(({ examples }) => examples.slice(0, 1))),
      )
      .addHelpText(
        'after',
        '\nExit status: 0 fine, 1 a finding, 2 could not do it. More: alibi COMMAND --help, alibi --version',
      )
      .exitOverride((error) => throwUsageError(group, error));
  }
  try {
    await root.parseAsync(args, { from: 'user' });
  } catch (error) {
    // The help was shown.
    if (!(error instanceof CommanderError)) throw error;
  }
  return status;
}
