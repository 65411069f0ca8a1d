// Markdown's building blocks.
import { isRunLink } from '../escape.js';
import { count } from '../phrases.js';

/** `most` items as a list, then how many more there are. */
export function bullets<T>(items: readonly T[], most: number, show: (item: T) => string): string {
  const rest = items.length > most ? [`and ${count(items.length - most)} more`] : [];
  return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}

/** A bar ends a cell even in a code span, and a backslash before it would undo its escape. */
const cell = (value: string | number): string =>
  String(value)
    .replace(/\\(?=\\*\|)/g, '＼')
    .replaceAll('|', '\\|');

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

export function blocks(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function collapsed(label: string, body: string): string {
  return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}

/** A code block that no line of it can end. */
export function fenced(language: string, lines: readonly string[]): string {
  const text = lines.join('\n');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return text && `${fence}${language}\n${text}\n${fence}`;
}

export function linked(text: string, ref: string | undefined): string {
  return isRunLink(ref) ? `[${text}](${ref})` : text;
}

/** The longest rendering that fits, by shortening every list alike. */
export function fitting(limit: number, sizes: readonly number[], render: (most: number) => string): string {
  for (const most of sizes) {
    const text = render(most);
    if (text.length <= limit) return text;
  }
  return render(0);
}

/** A step's summary may be 1 MiB, and a character may take four bytes. */
export const SUMMARY_LIMIT = 250_000;
