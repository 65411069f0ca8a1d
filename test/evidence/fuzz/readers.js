// The names that each scanner finds in a text.
import { readSource } from '../../../src/evidence/languages/rust/source.js';
import { readHeader } from '../../../src/evidence/languages/go/header.js';
import { parseModFile } from '../../../src/evidence/languages/go/mod-file.js';
import { readBody } from '../../../src/evidence/languages/go/scan.js';
import { GradleReferences } from '../../../src/evidence/languages/jvm/gradle-references.js';
import { readSettings } from '../../../src/evidence/languages/jvm/gradle-settings.js';
import { programsStarted } from '../../../src/evidence/languages/jvm/programs.js';
import { readScript } from '../../../src/evidence/languages/jvm/script.js';
import { decodeSource } from '../../../src/evidence/languages/python/syntax/decode.js';
import { parseModule } from '../../../src/evidence/languages/python/syntax/parse.js';
import { childrenOf, lastName } from '../../../src/evidence/languages/python/syntax/tree.js';
import { scanDocument } from '../../../src/evidence/schemas/documents/scan.js';
import { scanProto } from '../../../src/evidence/schemas/proto/scan.js';

function gradle(path, text, names) {
  const root = { path: ':', folder: '' };
  const projects = [root, ...['no', ...names].map((name) => ({ path: `:${name}`, folder: name }))];
  const tree = { follow: () => ({ path }), isFile: () => true, bytes: () => Buffer.from(text) };
  const references = new GradleReferences(tree, projects, []);
  references.add(path, root, [root]);
  readSettings(readScript(text, path), '');
  programsStarted(text);
  return [...(references.found.get(root)?.needs.values() ?? [])].map(({ folder }) => folder);
}

export const READERS = {
  python(text) {
    const { imports, statements, broken } = parseModule('a.py', decodeSource(Buffer.from(text)).value ?? '');
    const nodes = new Set(statements.map(({ value }) => value));
    for (const node of nodes) for (const child of childrenOf(node)) nodes.add(child);
    const calls = [...nodes].filter(
      (node) => node.type === 'call' && node.callee.type === 'name' && lastName(node) === '__import__',
    );
    return [
      ...imports.flatMap(({ module, typesOnly }) => (typesOnly ? [] : module.split('.', 1))),
      ...calls.flatMap(({ args }) => args[0]?.parts ?? []),
      ...(broken ? ['broken'] : []),
    ];
  },
  go(text) {
    readBody(text, 'a.go');
    return readHeader(text).imports.map(({ path }) => path.replace(/^(a+|é😀)\//, ''));
  },
  goMod(text) {
    const { requires, brokenAt } = parseModFile(text);
    return [...[...requires.keys()].map((path) => path.replace(/^a\//, '')), ...(brokenAt ? ['broken'] : [])];
  },
  rust(text) {
    const { modules, includes } = readSource(text);
    const built = [...modules, ...includes].filter(({ isTest }) => !isTest);
    return built.map((item) => item.name ?? item.text.replace('a/', ''));
  },
  groovy: (text, names = []) => gradle('build.gradle', text, names),
  kotlin: (text, names = []) => gradle('build.gradle.kts', text, names),
  proto: (text) => scanProto(text).map(({ path }) => path.replace('a/', '')),
  schemas: (text) => scanDocument(text).pointers.map(({ uri }) => uri),
};
