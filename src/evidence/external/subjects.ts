// Turns what a tool named into the repository's files.
import { append, ensure, unique } from '../../util/collections.js';
import { inFolder } from '../../util/paths.js';
import type { Phase } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import type { Finding } from './finding.js';
import type { Locator } from './locator.js';
import { bazelPackages, projectFiles, projectFolders } from './projects.js';

/** Something that a tool named: a test, a project, a target. */
export interface Subject {
  name: string;
  /** None when the repository has no such thing. */
  files: string[];
  /** A file that it depends on, and that the change reaches. Absent when the tool has judged the change itself. */
  causeIn?: (phase: Phase | undefined) => string | undefined;
}

export interface Surroundings {
  tree: Tree;
  locator: Locator;
  /** Of the files that the change reaches, the nearest to it. */
  nearest: (paths: readonly string[], phase: Phase | undefined) => string | undefined;
  isInert: (path: string) => boolean;
}

type Of<About> = Extract<Finding, { about: About }>;

/** Nothing says which files a rule has, so it stands for its whole package. */
function ofTargets({ tree, locator }: Surroundings, { targets }: Of<'targets'>): Subject[] {
  const packages = bazelPackages(tree);
  const subjects = targets.map(({ folder, name }): Subject => {
    const home = inFolder(locator.cwd, folder);
    const file = inFolder(home, name);
    return tree.isFile(file)
      ? { name: `//${folder}:${name}`, files: [file] }
      : { name: `//${folder}`, files: packages.get(home) ?? [] };
  });
  return [...new Map(subjects.map((subject) => [subject.name, subject])).values()];
}

async function ofGraph(
  { tree, locator, nearest, isInert }: Surroundings,
  { projects, needs }: Of<'graph'>,
): Promise<Subject[]> {
  const subjects = await projectFiles(tree, locator, projects, []);
  const dependents = new Map<string, string[]>();
  for (const [name, needed] of needs) for (const need of needed) append(dependents, need, name);

  const findCauses = (phase: Phase | undefined): Map<string, string> => {
    const causes = new Map<string, string>();
    const queue = subjects.flatMap(({ name, files }) => {
      const cause = nearest(
        files.filter((path) => !isInert(path)),
        phase,
      );
      return cause === undefined ? [] : [{ name, cause }];
    });
    for (const { name, cause } of queue) {
      for (const dependent of dependents.get(name) ?? []) {
        if (causes.has(dependent)) continue;
        causes.set(dependent, cause);
        queue.push({ name: dependent, cause });
      }
    }
    return causes;
  };
  const byPhase = new Map<Phase | undefined, Map<string, string>>();
  return subjects.map((subject) => ({
    ...subject,
    causeIn: (phase) => ensure(byPhase, phase, () => findCauses(phase)).get(subject.name),
  }));
}

function ofCoverage({ locator, nearest }: Surroundings, { covered }: Of<'coverage'>): Subject[] {
  return [...covered].map(([name, ran]) => ({
    name,
    files: locator.testFiles(name),
    causeIn: (phase) =>
      nearest(
        [...ran].flatMap((file) => locator.files(file)),
        phase,
      ),
  }));
}

export async function subjectsOf(around: Surroundings, finding: Finding): Promise<Subject[]> {
  switch (finding.about) {
    case 'tests':
      return unique(finding.files).map((written) => {
        const files = around.locator.files(written);
        return { name: files[0] ?? written, files };
      });
    case 'projects':
      return projectFiles(around.tree, around.locator, finding.projects, await projectFolders(around.tree));
    case 'targets':
      return ofTargets(around, finding);
    case 'graph':
      return ofGraph(around, finding);
    default:
      return ofCoverage(around, finding);
  }
}
