import { extensionOf } from '../../../util/paths.js';
import { dialectOf, isDeclarationFile, isScript } from './files.js';
import { isFunction, lineOf, parentsUnder, parseScript } from './syntax/parse.js';
import { inserted, MESSAGE, type BreakableFunction, type Faults } from '../faults.js';

// Behind a condition, so that a type checker sees no dead code.
const THROW = `if (Date.now() > 0) throw new Error('${MESSAGE}');`;

export const faults: Faults = {
  owns: (path) => isScript(path) && !isDeclarationFile(path),
  throwAtLoad: `\n;${THROW}\n`,

  functions(path, text) {
    let nodes;
    try {
      nodes = [...parentsUnder(parseScript(text, dialectOf(extensionOf(path)))).keys()];
    } catch {
      return [];
    }
    return nodes.filter(isFunction).flatMap((node): BreakableFunction[] => {
      const { type, start, end } = node.body;
      if (typeof start !== 'number' || typeof end !== 'number') return [];
      const broken = (): string =>
        type === 'BlockStatement'
          ? inserted(text, start + 1, THROW)
          : inserted(inserted(text, end, ')'), start, `((() => { ${THROW} })(), `);
      return [{ line: lineOf(node), broken }];
    });
  },
};
