// Who, among the holders of a class, can tell that a method which they never entered is gone or has another signature.
import type { Code } from '../../edits/outline.js';
import type { Importers } from './importers.js';
import type { Scene, Test } from './scene.js';

/** The tests that ran code which names the member, or may compute or list it. */
export async function whoMayAskFor(
  member: string,
  holders: Iterable<Test>,
  scene: Scene,
  importers: Importers,
  isDoc = false,
): Promise<Set<Test>> {
  const left = new Set(holders);
  const asking = new Set<Test>();
  const asks = ({ members, uncalled = members, computesMembers }: Code): boolean =>
    computesMembers === true || (isDoc ? uncalled : members).has(member);
  // Those that name it come first, since they may settle the matter for all.
  for (const file of new Set([...importers.holding(member), ...(await scene.files())])) {
    if (left.size === 0) break;
    if (!scene.loadersOf(file).some((test) => left.has(test)) || !(await scene.rulesOf(file))) continue;
    const outline = await scene.outline(file);
    const codes = outline && [...outline.steps, ...outline.declarations, ...outline.routines];
    const tests = codes?.filter(asks).flatMap((code) => scene.whoRan({ file, code })) ?? scene.loadersOf(file);
    for (const test of tests) if (left.delete(test)) asking.add(test);
  }
  return asking;
}
