// The quick scanner beside the full parser.
import { scanFile } from '../../../../src/evidence/languages/javascript/scan/scan.js';
import { importsOf } from '../../../../src/evidence/languages/javascript/syntax/imports.js';
import { parseModule } from '../../../../src/evidence/languages/javascript/syntax/module.js';

/** Kinds that make an edge hold in fewer checks than `code` does. */
const STRENGTH = { types: 0, 'inline-types': 1 };

/** The documented assumption: in TypeScript, `typeof import('x')` and `import('x').Name` are types wherever they stand. */
function assumedTypes({ parents, dialect }) {
  const readsAsType = (node, parent) =>
    parent.operator === 'typeof' || (parent.object === node && !parent.computed && /^[A-Z]/.test(parent.property.name));
  return [...parents]
    .filter(([node, parent]) => dialect !== 'js' && node.type === 'ImportExpression' && readsAsType(node, parent))
    .map(([node]) => node.source.value);
}

/**
 * `verdict` is `invalid` when the text does not parse, `unsure` when the scanner hands it to the parser, and else
 * `sure`. `lost` are the parser's imports that a sure scanner lacks or takes for a weaker kind.
 */
export function compare(name, text) {
  const bytes = Buffer.from(text);
  const scan = scanFile(name, bytes);
  let parsed;
  try {
    parsed = parseModule(name, bytes);
  } catch {
    return { verdict: 'invalid', lost: [] };
  }
  if (scan.unreadable !== undefined || scan.needsParse) return { verdict: 'unsure', lost: [] };
  const assumed = assumedTypes(parsed);
  const isFound = ({ specifier, kind }) => {
    const needed = assumed.includes(specifier) ? STRENGTH.types : (STRENGTH[kind] ?? 2);
    return scan.imports.some((found) => found.specifier === specifier && (STRENGTH[found.kind] ?? 2) >= needed);
  };
  const { imports } = importsOf(parsed.file, parsed.parents.keys(), parsed.dialect);
  return { verdict: 'sure', lost: imports.filter((each) => !isFound(each)), imports, scan, errors: parsed.file.errors };
}
