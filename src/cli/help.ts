import { COMMON_FLAGS, type Command } from './command.js';

const MOST_EXAMPLES = 6;

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const usageOf = ({ name, operands }: Command): string => [name, operands].filter(Boolean).join(' ');

export function commandHelp(command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(
    ([name, { value, bare, short, help }]): [string, string] => [
      `${short ? `-${short}, ` : ''}--${name}${value ? ` ${bare === undefined ? value : `[${value}]`}` : ''}`,
      help,
    ],
  );
  return `Usage: alibi ${usageOf(command)} [options]\n\n${command.summary}\n\nOptions:\n${columns(flags)}\n\nExamples:\n${columns(command.examples)}\n`;
}

export function mainHelp(commands: readonly Command[]): string {
  return `Alibi works out which checks a change needs, and gives every skipped check a reason.

Usage: alibi COMMAND [options]

Commands:
${columns(commands.map((command) => [usageOf(command), command.summary]))}

Examples:
${columns(commands.slice(0, MOST_EXAMPLES).flatMap(({ examples }) => examples.slice(0, 1)))}

Exit status: 0 fine, 1 a finding, 2 could not do it. More: alibi COMMAND --help, alibi --version
`;
}
