// What a build takes from a POM: all but its comments, layout and labels.
import { memoizedBy } from '../../../util/collections.js';
import type { Tree } from '../../../git/tree.js';
import { bytesBehind, isAmong, textBehind } from '../../files/linked-files.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { LABELS, parsePom, select } from './xml.js';

interface Content {
  normalized?: string;
  modules: string[];
}

/** Filtering can copy any field of a POM into a resource. */
const usesLabels = memoizedBy((tree: Tree) =>
  tree.named('pom.xml').some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test(textBehind(tree, path))),
);

function contentIn(tree: Tree, path: string): Content {
  const project = parsePom(bytesBehind(tree, path)).value;
  const isKept = ({ name }: { name: string }): boolean => name !== 'modules' && (usesLabels(tree) || !LABELS.has(name));
  const normalized = JSON.stringify(project?.children.filter(isKept) ?? []);
  // Bytes that are not valid in the file's encoding all look alike here.
  if (!project || normalized.includes('\ufffd'))
    return { normalized: tree.entry(tree.follow(path).path)?.id, modules: [] };
  return { normalized, modules: select(project, 'modules', 'module').map(({ text }) => text) };
}

/** A module that is added changes nothing for the others. */
export function pomPart(facts: FactsBuilder, tree: Tree, path: string): string {
  return facts.part<Content>(`pom/${path}`, () => ({
    isDecidedBy: isAmong(tree, [path]),
    valueIn: (other) => contentIn(other, path),
    matters: (old, now) =>
      old.normalized !== now.normalized || old.modules.some((module) => !now.modules.includes(module)),
  }));
}
