// Scripts and tools that run ahead of every check: at install time, or in the workflow job that runs the checks.
import { inFolder, joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { commandsOf } from '../../../../util/shell/commands.js';
import { fieldsOf, readYaml, textOf } from '../json.js';
import { expandLine, expandScript, INSTALL_SCRIPTS } from '../runners/scripts.js';
import type { ChangeContext } from './context.js';
import { wordsIn } from './names.js';

type Step = Record<string, unknown>;

function stepsOf(holder: unknown): Step[] {
  const { steps } = fieldsOf(holder);
  return Array.isArray(steps) ? steps.map(fieldsOf) : [];
}

/** The steps of the jobs that call the action with `command: run`, and those of the local actions among them. */
async function setupSteps(tree: Tree): Promise<Step[]> {
  const steps: Step[] = [];
  for (const path of tree.filesIn('.github/workflows').filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
    const jobs = Object.values(fieldsOf(fieldsOf(await readYaml(tree, path))['jobs'])).map(stepsOf);
    steps.push(...jobs.filter((job) => job.some((step) => fieldsOf(step['with'])['command'] === 'run')).flat());
  }
  const read = new Set<string>();
  for (const { uses } of steps) {
    const folder = textOf(uses).startsWith('./') ? joinPath('', textOf(uses)) : undefined;
    const files = folder === undefined ? [] : ['action.yml', 'action.yaml'].map((name) => inFolder(folder, name));
    for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
      read.add(path);
      steps.push(...stepsOf(fieldsOf(await readYaml(tree, path))['runs']));
    }
  }
  return steps;
}

export async function linkSetupUsers({
  comparison,
  resolver,
  scripts,
  moves,
  settingsAt,
}: ChangeContext): Promise<void> {
  const { workspace } = resolver.layout;
  for (const manifest of workspace.projects()) {
    const settings = settingsAt(manifest.folder);
    if (settings === undefined) continue;
    scripts.linkNamed(settings, scripts.useOf(manifest, [...INSTALL_SCRIPTS, 'prepublish', 'dependencies']));
    moves.linkCommands(
      settings,
      manifest.folder,
      INSTALL_SCRIPTS.flatMap((name) => expandScript(name, manifest)),
    );
  }
  const lines = (await setupSteps(comparison.head)).map(({ run }) => textOf(run));
  // A step's folder may be computed, so each project is tried.
  for (const manifest of lines.length > 0 ? workspace.projects().filter((each) => !workspace.roots.has(each)) : []) {
    const settings = settingsAt(manifest.folder);
    if (settings === undefined) continue;
    scripts.linkNamed(settings, scripts.useOf(manifest, [], lines.flatMap(commandsOf)));
    const words = lines
      .flatMap((line) => expandLine(line, manifest))
      .flatMap((command) => command.words.flatMap(wordsIn));
    moves.guess(settings, moves.started(manifest.folder, words), { kind: 'is prepared by' });
  }
}
