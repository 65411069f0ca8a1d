// Whether a workspace's package is within the ranges by which the others ask for it.
import { textOf } from '../json.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';

const PLAIN_RANGE = /^(\^|~|>=|)(\d+\.\d+\.\d+)$/;

/** False where the range or the version is of any other form. */
function surelyAdmits(range: string, version: string): boolean {
  const [, sign, least] = PLAIN_RANGE.exec(range) ?? [];
  if (least === undefined || !/^\d+\.\d+\.\d+$/.test(version)) return false;
  const [wanted, given] = [least.split('.').map(Number), version.split('.').map(Number)];
  const at = wanted.findIndex((number, index) => number !== given[index]);
  if (at < 0) return true;
  const fixed = sign === '^' ? wanted.findIndex(Boolean) + 1 || 3 : sign === '~' ? 2 : sign === '>=' ? 0 : 3;
  return at >= fixed && (given[at] ?? 0) > (wanted[at] ?? 0);
}

/** A package that is out of range comes from the registry. So does one that a project outside its workspace asks for. */
export function mayBeUnlinked({ manifests, roots }: Workspace, manifest: Manifest): boolean {
  const rootOf = (each: Manifest): Manifest => roots.get(each) ?? each;
  return manifests.some((other) => {
    const range = other.dependencies.get(manifest.name ?? '') ?? '';
    const isLinked = other !== manifest && rootOf(other) === rootOf(manifest) && /^[\d^~<>=]/.test(range);
    return isLinked && !surelyAdmits(range, textOf(manifest.fields?.['version']));
  });
}
