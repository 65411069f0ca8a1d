// Puts an edit of a project in memory to footprints that the test makes up.
import { surveyAll } from '../../src/evidence/catalog/surveys.js';
import { touchesOf } from '../../src/evidence/footprints/touches/index.js';
import { buildGraph } from '../../src/evidence/graph/index.js';
import { PROVIDERS } from '../../src/evidence/registry.js';
import { MemoryRepo } from './memory-repo.js';

export const footprintOf = (loaded, more) => ({
  loaded,
  read: [],
  listed: [],
  probed: [],
  packages: [],
  unseen: [],
  sharesModules: false,
  ...more,
});

/** A mark of one character, as a source map may leave. */
export function markAt(text, offset) {
  const lines = text.slice(0, offset).split('\n');
  const [line, column] = [lines.length, lines.at(-1).length];
  return [line, column, line, column + 1];
}

export async function graphOf(tree) {
  const { graph } = await buildGraph(await surveyAll(PROVIDERS, { tree }), {}, { version: 1 });
  return graph;
}

/** `footprintsIn` gets the graph of `files`. */
export async function touchesIn(files, change, footprintsIn) {
  const repo = new MemoryRepo({ 'package.json': { name: 'demo' }, ...files });
  const { head } = await repo.comparison(change);
  const footprints = await footprintsIn(async () => graphOf((await repo.comparison({})).head));
  const edited = Object.keys(change).filter((path) => path in files);
  const earlier = new Map(edited.map((path) => [path, Buffer.from(files[path])]));
  return touchesOf({ footprints, earlier, head, graph: await graphOf(head) });
}

/**
 * The same for footprints that the source spells out. Each `NAME.test.*` is a test. It loads all that it imports, and
 * enters each function that holds a comment `in NAME …`. By test, the reasons.
 */
export async function touchedBy(files, change, more) {
  const touches = await touchesIn(files, change, async (earlierGraph) => {
    const { nodes } = await earlierGraph();
    const tests = Object.keys(files).filter((path) => path.includes('.test.'));
    const footprintFor = (test, name) => {
      const paths = new Set([test, ...(more?.loads ?? [])]);
      for (const path of paths)
        for (const { to, kind } of nodes.get(path)?.uses ?? []) if (kind === 'imports' && to in files) paths.add(to);
      const marksIn = (text) =>
        [...text.matchAll(/\/\* in ([a-z ]+) \*\//g)]
          .filter(([, names]) => names.split(' ').includes(name))
          .map(({ index }) => markAt(text, index));
      const isScript = (path) => /\.[cm]?[jt]sx?$/.test(path);
      return footprintOf(new Map([...paths].map((path) => [path, isScript(path) ? marksIn(files[path]) : null])), more);
    };
    return new Map(tests.map((path) => [path.split('.')[0], footprintFor(path, path.split('.')[0])]));
  });
  return Object.fromEntries([...touches].sort());
}
