// A suite's command as a process to start. Values never become shell text: they travel as arguments or variables.
import { pathToFileURL } from 'node:url';
import { openQuote, PLACEHOLDER_PATTERN, type Placeholder } from '../core/dispatch/placeholders.js';
import { inCmdSyntax } from './cmd-syntax.js';

/** `files` is the list, whether `{files}` or `{packages}` stands for it. */
export type Values = Record<Exclude<Placeholder, 'files' | 'packages'>, string> & { files: readonly string[] };

export interface Launch {
  /** The file that it runs, if that is for sh or bash. */
  shellScript?: string;
  program: string;
  args: string[];
  /** Over this process's own. Undefined unsets. */
  env: NodeJS.ProcessEnv;
}

/** The most characters of file names for one command. cmd.exe takes 8,191 in all; npx hands sh one string of 128 KiB. */
export function argumentLimit(platform: NodeJS.Platform): number {
  return platform === 'win32' ? 5000 : 90_000;
}

export function batches<T>(items: readonly T[], lengthOf: (item: T) => number, limit: number): T[][] {
  const result: T[][] = [];
  let room = 0;
  for (const item of items) {
    const length = lengthOf(item);
    if (length > room) {
      result.push([]);
      room = limit;
    }
    result.at(-1)?.push(item);
    room -= length;
  }
  return result;
}

/** node:test imports its reporter, and to an import `C:` is a scheme. */
const IMPORTED = /--test-reporter(=|\s+)["']?$/;
/** borp imports it too, but cuts it at a colon. In a URL's path, `C|` is the same drive. */
const CUT_AT_COLON = /--reporter(=|\s+)["']?\{reporters\}\/node-test\.cjs/g;

function reportersWord(text: string, at: number): string {
  if (IMPORTED.test(text.slice(0, at))) return 'reporters_url';
  const isCut = [...text.matchAll(CUT_AT_COLON)].some(({ index, 0: flag }) => index + flag.indexOf('{') === at);
  return isCut ? 'reporters_url_path' : 'reporters';
}

const variableOf = (word: string): string => `ALIBI_${word.toUpperCase()}`;

export function launchOf(command: string, { files, ...others }: Values, platform: NodeJS.Platform): Launch {
  const env = Object.fromEntries(Object.entries(others).map(([word, value]) => [variableOf(word), value]));
  const text = platform === 'win32' ? inCmdSyntax(command) : command;
  env[variableOf('reporters_url')] = pathToFileURL(others.reporters).href;
  env[variableOf('reporters_url_path')] = pathToFileURL(others.reporters).pathname.replace(/^(\/\w):/, '$1|');
  const substitute = (shell: 'sh' | 'cmd', expansion: (word: string, open: string) => string): string =>
    text.replace(PLACEHOLDER_PATTERN, (_, word: string, at: number) =>
      expansion(
        word === 'reporters' ? reportersWord(text, at) : word.replace('packages', 'files'),
        openQuote(text.slice(0, at), shell)?.quote ?? '',
      ),
    );

  if (platform !== 'win32') {
    const script = substitute('sh', (word, open) => {
      const parameter = word === 'files' ? '${@}' : `\${${variableOf(word)}}`;
      return open === '"' ? parameter : `${open}"${parameter}"${open}`;
    });
    // As in a workflow's own steps, the first line that fails ends the script.
    return { program: '/bin/sh', args: ['-ec', script, 'alibi', ...files], env };
  }
  // cmd.exe expands a variable once, and takes what then stands in quotes literally. No name there holds a quote.
  for (const [index, file] of files.entries()) env[`ALIBI_FILE_${index}`] = file;
  const line = substitute('cmd', (word, open) => {
    const quoted = (
      word === 'files' ? files.map((_, index) => `"%ALIBI_FILE_${index}%"`) : [`"%${variableOf(word)}%"`]
    ).join(' ');
    return open === '' ? quoted : quoted.slice(1, -1);
  });
  const script = line
    .replace(/\\\r?\n/g, ' ')
    .trim()
    .split(/\s*\r?\n\s*/)
    .join(' && ');
  return { program: process.env['ComSpec'] ?? 'cmd.exe', args: ['/d', '/s', '/v:off', '/c', `"${script}"`], env };
}
