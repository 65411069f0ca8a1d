// A command that stands in for a workflow's `run:` step. As there, it is written to a file, which the step's shell runs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from '../core/dispatch/dispatch.js';
import { PLACEHOLDER_PATTERN } from '../core/dispatch/placeholders.js';
import { launchOf, type Launch, type Values } from './command.js';

const EXTENSIONS = new Map([
  ['cmd', '.cmd'],
  ['pwsh', '.ps1'],
  ['powershell', '.ps1'],
  ['python', '.py'],
  ['bash', '.sh'],
  ['sh', '.sh'],
]);

const nameOf = (program: string): string => program.replace(/^.*[/\\]|\.exe$/gi, '').toLowerCase();

/** Whether placeholders can be handed to this shell as values. */
export function takesPlaceholders([program = '']: readonly string[]): boolean {
  return /^((ba|da|z|k)?sh|pwsh|powershell|cmd)$/.test(nameOf(program));
}

/** What the runner puts around a script, so that it ends as its last command does. */
function framed(text: string, extension: string): string {
  if (extension === '.cmd') return `@echo off\r\n${text.replace(/\r?\n/g, '\r\n')}`;
  if (extension !== '.ps1') return text.replaceAll('\r\n', '\n');
  const exit = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
  // Without the mark, Windows PowerShell reads the file in the system's code page.
  return `\uFEFF$ErrorActionPreference = 'stop'\n${text}\n${exit}`;
}

/** Takes the words that cmd.exe would get, since both shells leave a variable in double quotes as one word. */
function inPowerShell(command: string, values: Values): { text: string; env: Launch['env'] } {
  const env: Launch['env'] = {};
  const text = command.replace(
    new RegExp(`(["']?)${PLACEHOLDER_PATTERN.source}\\1`, 'g'),
    (_, _quote, word: string) => {
      const launch = launchOf(`{${word}}`, values, 'win32');
      Object.assign(env, launch.env);
      return [...(launch.args.at(-1) ?? '').matchAll(/%(\w+)%/g)].map(([, name]) => `"\${env:${name}}"`).join(' ');
    },
  );
  return { text, env };
}

export function scriptLaunch(
  { shell: [program = '', ...flags], text: literal }: Script,
  command: string,
  values: Values,
  folder: string,
  platform: NodeJS.Platform = process.platform,
): Launch {
  const extension = EXTENSIONS.get(nameOf(program)) ?? '';
  if (literal === undefined && extension === '.cmd') return launchOf(command, values, 'win32');
  let [text, env, rest]: [string, Launch['env'], string[]] = [literal ?? '', {}, []];
  if (literal === undefined && extension === '.ps1') ({ text, env } = inPowerShell(command, values));
  else if (literal === undefined) {
    const launch = launchOf(command, values, 'linux');
    [text, env, rest] = [launch.args[1] ?? '', launch.env, launch.args.slice(3)];
  }
  const file = join(folder, `script${extension}`);
  writeFileSync(file, framed(text, extension));
  const args = [...flags.map((flag) => flag.replaceAll('{0}', () => file)), ...rest];
  // On Windows, arguments are passed on as they stand.
  const quoted = (word: string): string => (platform === 'win32' && /^[^"]*\s[^"]*$/.test(word) ? `"${word}"` : word);
  return { program, args: args.map(quoted), env, ...(extension === '.sh' && { shellScript: file }) };
}
