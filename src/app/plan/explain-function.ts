// What the footprints say of one function, or of one check.
import type { PassedJob } from '../../core/passes/passes.js';
import type { KnownPasses } from '../../evidence/footprints/known.js';
import {
  functionAt,
  functionsNamed,
  nearestFunction,
  sourcesOf,
  type NamedFunction,
} from '../../evidence/footprints/functions/lookup.js';
import { sightingsIn, TracedVersions } from '../../evidence/footprints/functions/sightings.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Check } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import type { FunctionRuns, NewestPass, Seen } from '../../render/terminal/function.js';
import { sumOf } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { listOf, placeOf, plural } from '../../util/words.js';

const MOST_CANDIDATES = 10;

const seenIn = (check: string, { commit, isEdited, ts }: PassedJob): Seen => ({
  check,
  commit,
  isEdited: isEdited || undefined,
  ts,
});

function theOne(found: readonly NamedFunction[], name: string): NamedFunction | undefined {
  if (found.length < 2) return found[0];
  const names = found.map((each) => `${each.path}:${each.name}`);
  throw new UserError(
    `"${name}" names ${plural(found.length, 'function')}. Choose one of ${listOf(names, MOST_CANDIDATES)}.`,
  );
}

/** `place` is a line or a name. */
export async function functionIn(tree: Tree, path: string, place: string): Promise<NamedFunction> {
  const isLine = /^\d+(:\d+)?$/.test(place);
  const found = isLine
    ? await functionAt(tree, path, parseInt(place, 10))
    : theOne(await functionsNamed(tree, [path], place), place);
  if (found) return found;
  const nearest = isLine ? undefined : await nearestFunction(tree, [path], place);
  const lack = isLine ? `at ${placeOf(path, parseInt(place, 10))}` : `"${place}" in ${path}`;
  const hint =
    nearest === undefined
      ? `\`alibi explain ${path}\` tells what the whole file reaches.`
      : `Did you mean "${path}:${nearest}"?`;
  throw new UserError(`Alibi knows no function ${lack}. ${hint}`);
}

/** The function of this name in any file, or else the name that is nearest to it. */
export async function functionCalled(tree: Tree, name: string): Promise<NamedFunction | string | undefined> {
  if (!/^[\p{L}\p{N}_$#.]*[\p{L}\p{N}_$](\(\))?$/u.test(name)) return undefined;
  const paths = await sourcesOf(tree);
  return theOne(await functionsNamed(tree, paths, name), name) ?? nearestFunction(tree, paths, name);
}

/** By the newest footprint of each check that is still there. */
export async function runsOf(
  { routines, ...named }: NamedFunction,
  head: Tree,
  checks: readonly Check[],
  known: KnownPasses | undefined,
): Promise<FunctionRuns> {
  const runs: FunctionRuns = { function: named, footprints: 0, tests: [], unsure: [], isNew: false, untraced: [] };
  if (!known) return runs;
  const [sightings, versions] = [sightingsIn(known.passes), new TracedVersions(head, known.obtain)];
  const jobs = new Set<PassedJob>();
  for (const { id, type } of checks) {
    const [newest] = sightings.get(id) ?? [];
    if (!newest) {
      if (runsTests({ type })) runs.untraced.push(id);
      continue;
    }
    runs.footprints++;
    jobs.add(newest.job);
    const entered = await versions.entered(newest, named.path);
    if (routines.some(({ key }) => entered?.has(key))) runs.tests.push(seenIn(id, newest.job));
    else if (!entered || newest.footprint.unseen.length > 0) runs.unsure.push(seenIn(id, newest.job));
  }
  runs.isNew = jobs.size > 0;
  for (const job of jobs) {
    const outline = await versions.outline(job, named.path);
    const has = outline?.routines.some(({ key }) => routines.some((routine) => routine.key === key));
    if (has ?? job.tree.files.has(named.path)) runs.isNew = false;
  }
  return runs;
}

export function newestPasses(checks: readonly string[], known: KnownPasses | undefined): NewestPass[] {
  return checks.flatMap((check) => {
    const job = known?.passes.jobs.find(({ passes }) => passes.has(check));
    const { footprint, whyNot } = job?.passes.get(check) ?? {};
    if (!job) return [];
    const held = footprint && {
      functions: sumOf([...footprint.loaded.values()], (marks) => marks?.length ?? 0),
      loaded: [...footprint.loaded.keys()],
      read: footprint.read,
      listed: footprint.listed,
      probed: footprint.probed,
      packages: footprint.packages,
      unseen: footprint.unseen,
    };
    return { ...seenIn(check, job), footprint: held, whyNot };
  });
}
