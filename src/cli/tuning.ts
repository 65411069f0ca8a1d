import { setFlagsFromString } from 'node:v8';

/**
 * A command is over before inlining pays for the time that it takes to compile, and the compiler shares its cores
 * with git. Only for the engines on which this was measured: another may not know the flag.
 */
export function tuneForShortRun(): void {
  if (Number.parseInt(process.versions.v8) <= 11) setFlagsFromString('--no-turbo-inlining');
}

/** Once all output is out. Left to itself, Node would first wait for its compiler, and free its heap. */
export function exitPromptly(status: number): void {
  process.exitCode = status;
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}
