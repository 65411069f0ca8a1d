#!/usr/bin/env node
import { UserError } from '../util/errors.js';
import { suggest } from '../util/words.js';
import { plainText } from '../render/escape.js';
import { VERSION } from '../version.js';
import { parseCommandLine } from './command.js';
import { commandsNamed, everyCommand } from './commands.js';
import { commandHelp, mainHelp } from './help.js';

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

function enter(folder: string): void {
  try {
    process.chdir(folder);
  } catch {
    throw new UserError(`${folder} is not a folder that can be entered. Check its name.`);
  }
}

async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') return print(`${VERSION}\n`);
  // As with git, the folder may stand before the command.
  if (['-C', '--cwd'].includes(name) && args[1]?.startsWith('-') === false)
    return main([...args.slice(1), name, ...args.slice(0, 1)]);
  if (name === 'help' && args.length > 0) return main([...args, '--help']);
  if (['help', '--help', '-h'].includes(name)) return print(mainHelp(await everyCommand()));
  const commands = await commandsNamed(name);
  const family = commands.filter((candidate) => candidate.name.startsWith(`${name} `));
  const [member = '--help', ...rest] = args;
  if (family.length > 0)
    return ['--help', '-h'].includes(member) ? print(mainHelp(family)) : main([`${name} ${member}`, ...rest]);
  const command = commands.find((candidate) => candidate.name === name);
  if (!command)
    throw new UserError(
      `Unknown command "${name}". ${suggest(
        name,
        (await everyCommand()).map((known) => known.name),
      )}`,
    );
  const parsed = parseCommandLine(command, args);
  if (parsed.has('help')) return print(commandHelp(command));
  const folder = parsed.text('cwd');
  if (folder !== undefined) enter(folder);
  return command.run(parsed);
}

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

function report(error: unknown): number {
  if (error instanceof UserError) console.error(`alibi: ${plainText(error.message)}`);
  else console.error('alibi: this is a bug in Alibi. Please report it, with what follows.\n', error);
  return 2;
}

// Should the work never end, as when it waits for what cannot come, that is no success.
process.exitCode = 2;
// With no `await` at the top, the bundle can be CommonJS, which Node starts sooner.
void main(process.argv.slice(2))
  .catch(report)
  .then((status) => (process.exitCode = status));
