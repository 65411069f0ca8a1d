import { lineCounter } from '../../../util/text.js';
import { inserted, MESSAGE, type Faults } from '../faults.js';

const RAISE = `raise RuntimeError("${MESSAGE}")`;

/** A signature of up to 40 lines, and the indentation of its body. One with its body on the same line is left out. */
const FUNCTION =
  /^([ \t]*)(?:async +)?def (?:.{1,400}|.{1,400}\([ \t]*\r?\n(?:(?:\1[ \t].*)?\r?\n){0,40}?\1\).{0,400}):[ \t]*(?:#.{0,400})?\r?\n(?=(?:[ \t]*(?:#.*)?\r?\n)*(\1[ \t]+)\S)/gm;

export const faults: Faults = {
  owns: (path) => path.endsWith('.py'),
  throwAtLoad: `\n${RAISE}\n`,

  functions(_, text) {
    const lineAt = lineCounter(text);
    return [...text.matchAll(FUNCTION)].map(({ index, 0: signature, 2: indentation }) => ({
      line: lineAt(index),
      broken: () => inserted(text, index + signature.length, `${indentation}${RAISE}\n`),
    }));
  },
};
