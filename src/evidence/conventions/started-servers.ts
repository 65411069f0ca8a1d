// Scripts and workflows that wait for a port show that a server is started around the tests.
import { CI_PATHS } from '../../config/config.js';
import { tableAt } from '../../util/formats/tables.js';
import { folderOf } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { filesMatching } from '../files/matching.js';
import { readJson, textOf } from '../languages/javascript/json.js';

const WAITS = /\b(?:server-(?:and-)?test|start-test|wait-(?:on|port|for\S*)|curl|nc -z)\b[^\n]*/g;
/** Those whose tests are skipped by their imports. A browser's tests always run. */
const RUNNER = /\b(vitest|jest|mocha|borp|ava)\b| --test\b/;

export function awaitedPorts(tree: Tree): Set<string> {
  const files = [...filesMatching(tree, CI_PATHS), ...tree.named('package.json'), ...tree.named('Makefile')];
  const lines = files.flatMap((path) => (tree.isFile(path) && tree.text(path).match(WAITS)) || []);
  return new Set(lines.flatMap((line) => line.match(/\b\d{4,5}\b/g) ?? []));
}

/** The folders of the packages in which one script waits for a server and then runs tests. */
export function servedPackages(tree: Tree): string[] {
  const isServed = (path: string): boolean => {
    const scripts = tableAt(readJson(tree, path), 'scripts');
    const lines = Object.values(scripts).flatMap((script) => textOf(script).match(WAITS) ?? []);
    return lines.some((line) =>
      [line, ...line.split(/[\s'"]+/).map((word) => textOf(scripts[word]))].some((text) => RUNNER.test(text)),
    );
  };
  return tree
    .named('package.json')
    .filter((path) => tree.isFile(path) && isServed(path))
    .map(folderOf);
}
