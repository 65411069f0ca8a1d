// A failure's message for its job's annotation. The runner masks each line of a secret there, and then cuts the text at
// 4,096 characters. It knows only whole secrets, so a line is passed on as it is, or not at all.
import { plural } from '../util/words.js';

/** Leaves room for the last line under the runner's cut. */
const ROOM = 3900;
/** Of the first line of a message, which the runner may cut by itself. */
const LONGEST_LINE = 50_000;
const MOST_LINES = 40;

// oxlint-disable-next-line no-control-regex -- Colours would stand between the characters of a secret, and show as text.
const CONTROLS = /\u001B\[[\d;]*[A-Za-z]|[\u0000-\u0008\u000B-\u001F\u007F]/g;
/** A frame of the runtime or of an installed package. */
const FOREIGN_FRAME =
  /^\s*at (.*(node:|node_modules[\\/]|<anonymous>\)?$)|(java\.base\/|org\.junit\.|org\.apache\.maven\.))/;

/** The test's name, then its message. */
export function annotationText({ name, message }: { name: string; message: string }): string {
  const lines = [name, message]
    .filter(Boolean)
    .flatMap((text) => text.split(/\r\n?|\n/))
    .map((line) => line.replace(CONTROLS, ''))
    .filter((line) => !FOREIGN_FRAME.test(line));
  const kept: string[] = [];
  let room = ROOM;
  for (const line of lines) {
    if (kept.length === MOST_LINES || (kept.length > 1 && line.length > room)) break;
    // `##[` begins a command anywhere in a line of the log.
    if (line.includes('##[') || line.length > LONGEST_LINE) continue;
    kept.push(line);
    room -= line.length + 1;
  }
  const rest = lines.length - kept.length;
  return [...kept, ...(rest > 0 ? [`… and ${plural(rest, 'more line')}`] : [])].join('\n').trimEnd();
}
