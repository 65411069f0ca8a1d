// Which fields of package.json a file takes from it, where its text leaves no doubt.
import { escapeRegExp } from '../../../../util/text.js';

const IMPORT = /^import\s+(?:([\w$]+)|\{([\w\s,]*)\})\s+from\s+["'][^"'\n]*package\.json["']/m;

/** For `import { version } from …`, and for `import pkg from …` with every use like `pkg.version`. Else undefined. */
export function importedFields(text: string): string[] | undefined {
  const match = IMPORT.exec(text);
  const rest = match ? text.replace(match[0], '') : text;
  if (!match || /package(\.json)?["'`]/.test(rest)) return undefined;
  const [, binding, names = ''] = match;
  const uses = new RegExp(`(?<![\\w$])${escapeRegExp(binding ?? '')}(?![\\w$])(?:\\??\\.(\\w+)\\b(?!\\s*\\())?`, 'g');
  const fields =
    binding === undefined
      ? [...names.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name]) => name)
      : [...rest.matchAll(uses)].map(([, name]) => name);
  const known = fields.flatMap((name) => (name === undefined || name === 'default' ? [] : name));
  return known.length > 0 && known.length === fields.length ? known : undefined;
}
