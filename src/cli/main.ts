import { UserError } from '../util/errors.js';
import { showProgressIn } from '../util/progress.js';
import { plainText } from '../render/escape.js';
import { VERSION } from '../version.js';
import { plan } from './plan.js';
import { runProgram } from './program.js';
import { progressLine } from './terminal.js';

async function main(args: string[]): Promise<number> {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') {
    process.stdout.write(`${VERSION}\n`);
    return 0;
  }
  if (first === 'help') return main([...rest, '--help']);
  // As with git, the folder may stand before the command.
  const name = first === '-C' || first === '--cwd' ? (rest[1] ?? '') : first;
  // The most frequent command does not wait for the code of the others.
  const commands = name === 'plan' ? [plan] : (await import('./commands.js')).COMMANDS;
  // Commander would answer an unknown command with the help, if --help follows it.
  const isUnknown = /^\w/.test(name) && !commands.some((command) => command.name.split(' ')[0] === name);
  showProgressIn(progressLine(process.stderr));
  return runProgram(commands, isUnknown ? [name] : args);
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
process.exitCode = await main(process.argv.slice(2)).catch(report);
