// A shell line as the steps that `&&` joins, each in its own words, for a line that is no more than that.

/** The commands of a pipeline, each as its words were written, with their quotes. */
export type Pipeline = string[][];

const TOKEN = /\s*(?:(&&|\|(?!\|))|((?:[<>]&|[^\s;&|()'"`\\]|\\.|'[^']*'|"(?:[^"\\`]|\\.)*")+))/y;
const LONGEST_LINE = 32_768;

/** Undefined where the line has `;`, `||`, `&`, brackets, a comment or a substitution. */
export function chainOf(written: string): Pipeline[] | undefined {
  const line = written.trim();
  if (line.length > LONGEST_LINE || /\n|\$\(/.test(line)) return undefined;
  const chain: Pipeline[] = [[[]]];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length;) {
    const [, operator, word] = TOKEN.exec(line) ?? [];
    if (operator === '&&') chain.push([[]]);
    else if (operator === '|') chain.at(-1)?.push([]);
    else if (word === undefined || word.startsWith('#')) return undefined;
    else chain.at(-1)?.at(-1)?.push(word);
  }
  return chain.flat().every(({ length }) => length > 0) ? chain : undefined;
}

export function isRedirected(pipeline: Pipeline): boolean {
  return pipeline.length > 1 || pipeline.flat().some((word) => /^[^'"\\]*[<>]/.test(word));
}
