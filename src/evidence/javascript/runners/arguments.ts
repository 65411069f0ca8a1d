export interface Flag {
  name: string;
  value?: string;
  /** A long flag is joined to its value, so that one which takes a list cannot swallow the files after it. */
  words: string[];
}

export interface Arguments {
  flags: Flag[];
  positionals: string[];
}

/** A word after a flag that is not known to take a value is its value, unless `isPath` says that it names tests. */
export function parseArguments(
  words: readonly string[],
  valueFlags: readonly string[],
  isPath: (word: string) => boolean,
): Arguments {
  const parsed: Arguments = { flags: [], positionals: [] };
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (word === '--') continue;
    if (!word.startsWith('-')) {
      parsed.positionals.push(word);
      continue;
    }
    const [name = '', attached] = word.split(/=(.*)/s);
    const next = words[index + 1];
    const takesNext =
      attached === undefined &&
      next !== undefined &&
      (valueFlags.includes(name) || !(next.startsWith('-') || isPath(next)));
    parsed.flags.push(
      takesNext
        ? { name, value: next, words: word.startsWith('--') ? [`${word}=${next}`] : [word, next] }
        : { name, value: attached, words: [word] },
    );
    if (takesNext) index++;
  }
  return parsed;
}

export function flagValues({ flags }: Arguments, ...names: string[]): string[] {
  return flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : []));
}

export function hasFlag({ flags }: Arguments, ...names: string[]): boolean {
  return flags.some(({ name }) => names.includes(name));
}
