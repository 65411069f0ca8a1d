// The README and the pages of docs/, as tests read and regenerate them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { marked } from 'marked';
import { expect } from 'vitest';
import { alibi, PROJECT } from './cli.js';

export const filesIn = (folder, extension) =>
  readdirSync(join(PROJECT, folder), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => posix.join(folder, name))
    .sort();

export const PAGES = ['README.md', ...filesIn('docs', '.md')];

export const read = (path) => readFileSync(join(PROJECT, path), 'utf8');

export function tokensIn(page, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(read(page)), (token) => types.includes(token.type) && found.push(token));
  return found;
}

export const blocksIn = (page, language) =>
  tokensIn(page, 'code')
    .filter(({ lang }) => lang === language)
    .map(({ text }) => `${text}\n`);

export const workflowsIn = (page) => blocksIn(page, 'yaml').filter((text) => /^on:/m.test(text));

let commands;

/** Every command, as its own help describes it. */
export function describedCommands() {
  const help = (...args) => alibi(PROJECT, [...args, '--help']).stdout;
  const rows = (text, title) =>
    new RegExp(`${title}:\n([^]*?)\n\n`)
      .exec(text)[1]
      .split('\n')
      .map((line) => line.trim().split(/ {2,}/));
  commands ??= rows(help(), 'Commands').map(([usage, summary]) => {
    const name = /^[a-z ]*[a-z]/.exec(usage)[0];
    return { name, usage, summary, flags: rows(help(...name.split(' ')), 'Options') };
  });
  return commands;
}

/** Ids and times differ from run to run. A page is not rewritten for those alone. */
const steady = (text) => text.replace(/\b[\da-f]{7}\b|\b[\d.]+ s\b|\d{4}-\d\d-\d\d( \d\d:\d\d)?/g, '*');

/** Expects a page to be as `rewrite` leaves it. `npm run docs` makes it so. */
export async function expectFresh(page, rewrite) {
  const [written, fresh] = [read(page), rewrite(read(page))];
  await expect(steady(fresh) === steady(written) ? written : fresh).toMatchFileSnapshot(join(PROJECT, page));
}

export function expectGenerated(page, parts) {
  const marks = /(<!-- generated: (\w+) -->\n)[^]*?(<!-- end -->)/g;
  expect([...read(page).matchAll(marks)].map(([, , name]) => name)).toEqual(Object.keys(parts));
  return expectFresh(page, (text) =>
    text.replace(marks, (_, start, name, end) => `${start}\n${parts[name].trim()}\n\n${end}`),
  );
}
