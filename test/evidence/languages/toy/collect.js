import { linkEffect } from '../../../../src/evidence/effects/index.js';
import { FactsBuilder } from '../../../../src/evidence/graph/builder.js';

export async function collect(tree, catalog, given) {
  const facts = new FactsBuilder(given);
  const sources = tree.paths.filter((path) => path.endsWith('.toy'));
  const rules = { id: 'toy', facts, tree, isSource: (path) => sources.includes(path) };
  await tree.load(sources);
  for (const path of sources) {
    facts.markAnalyzed(path);
    for (const [, to] of tree.text(path).matchAll(/^use (.*)/gm)) facts.depend(path, { to, kind: 'imports' });
    const origin = { rules, path, node: path, isTest: facts.isTestSide(path), line: 1 };
    for (const [, kind, text] of tree.text(path).matchAll(/^(read|spawn) (.*)/gm))
      linkEffect(origin, { kind, text, line: 1 });
  }
  for (const { check, file } of catalog.entries.filter((entry) => sources.includes(entry.file))) {
    facts.use(check, { to: file, kind: 'runs' });
    facts.markComplete(check, 'toy');
  }
  return facts;
}
