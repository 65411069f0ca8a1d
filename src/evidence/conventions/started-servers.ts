// Scripts and workflows that wait for a port show that a server is started around the tests.
import { CI_PATHS } from '../../config/config.js';
import { tableAt } from '../../util/formats/tables.js';
import { folderOf } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { filesMatching } from '../files/matching.js';
import { readJson, textOf } from '../languages/javascript/json.js';

const WAITS = /\b(?:server-(?:and-)?test|start-test|wait-(?:on|port|for\S*)|curl|nc -z|docker run)\b[^\n]*/g;
/** Those whose tests are skipped by their imports. A browser's tests always run. */
const RUNNER = /\b(vitest|jest|mocha|borp|ava)\b| --test\b/;

/** The text of the Compose files that build an image. Those that only pull images start none of the repository's code. */
export function builtServices(tree: Tree): string {
  return composeFiles(tree)
    .map((path) => tree.text(path))
    .filter((text) => /\bbuild["']?:/.test(text))
    .join('\n');
}

const composeFiles = (tree: Tree): string[] =>
  tree.paths.filter((path) => /compose[^/]*\.ya?ml$/.test(path) && tree.isFile(path));

/** Tells the ports that are waited for, or that a started container may publish. */
export function awaitedPorts(tree: Tree): (port: string) => boolean {
  const files = [...filesMatching(tree, CI_PATHS), ...tree.named('package.json'), ...tree.named('Makefile')];
  const texts = files.filter((path) => tree.isFile(path)).map((path) => tree.text(path));
  const isComposed = texts.some((text) => /compose\b.{0,200} (up|start|run)\b|compose-action/.test(text));
  if (isComposed && composeFiles(tree).length === 0) return () => true;
  const lines = [...texts.flatMap((text) => text.match(WAITS) ?? []), isComposed ? builtServices(tree) : ''];
  const ports = new Set(lines.flatMap((line) => line.match(/\b\d{4,5}\b|\b\d{2,3}(?=:\d)/g) ?? []));
  return (port) => ports.has(port);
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
