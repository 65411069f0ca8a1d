import { lineCounter } from '../../../util/text.js';
import { inserted, MESSAGE, type Faults } from '../faults.js';

const PANIC = `panic("${MESSAGE}")`;

/** A declaration as gofmt writes it, as far as the brace that ends its line. */
const FUNCTION = /^func (?:.*|.*[(,]\r?\n(?:\t.*\r?\n){0,40}?\).*) \{\r?$/gm;

export const faults: Faults = {
  owns: (path) => path.endsWith('.go'),
  throwAtLoad: `\nfunc init() { ${PANIC} }\n`,

  functions(_, text) {
    const lineAt = lineCounter(text);
    return [...text.matchAll(FUNCTION)].map(({ index, 0: signature }) => ({
      line: lineAt(index),
      // Behind a condition, so that `go vet` sees no dead code.
      broken: () => inserted(text, index + signature.length, `\n\tif true {\n\t\t${PANIC}\n\t}`),
    }));
  },
};
