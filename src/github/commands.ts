// What a comment asks of the bot.

export type BotCommand =
  | { name: 'full' | 'status' | 'help' }
  | { name: 'explain'; target: string }
  | { name: 'dismiss'; id: string; reason: string }
  /** A typo, or a command with too few or too many words. */
  | { name: 'unknown'; word: string };

/** Names are often copied from a comment with their code span. */
const unquoted = (text: string): string => text.replace(/^([`"'])(.+)\1$/, '$2');

/** Only a comment's first line counts, so that a quote, a code block or a mention in passing is no command. */
export function parseCommand(body: string): BotCommand | undefined {
  const line = /^(?:[ \t]*\r?\n)* {0,3}\/alibi(?:[ \t]([^\r\n]*))?(?:[\r\n]|$)/i.exec(body.slice(0, 2000));
  if (!line) return undefined;
  const [word = '', ...rest] = (line[1] ?? '').trim().split(/\s+/);
  const name = word.toLowerCase() || 'help';
  const [first, ...others] = rest;
  if (name === 'full' || name === 'status' || name === 'help') return { name };
  if (name === 'explain' && first !== undefined) return { name, target: unquoted(rest.join(' ')) };
  if (name === 'dismiss' && first !== undefined && others.length > 0)
    return { name, id: unquoted(first), reason: others.join(' ') };
  return { name: 'unknown', word: name };
}
