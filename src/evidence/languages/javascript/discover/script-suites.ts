// Lint, typecheck and build scripts as suites, and the parts of test scripts that are no known runner.
import { canonicalJson } from '../../../../util/canonical.js';
import { groupBy } from '../../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../../core/dispatch/placeholders.js';
import type { CheckType } from '../../../../core/plan/input.js';
import { runsTests } from '../../../../core/plan/check-types.js';
import { shellLine } from '../../../../util/shell/commands.js';
import { suiteName } from '../../../catalog/names.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { expandScript, isDelegation } from '../runners/scripts.js';
import { otherSteps, type Script } from './other-steps.js';
import { editsOrWatches, ignoresProse, isChecker, isTypeChecker, startsRunner } from './programs.js';
import type { Run, TestScript } from './test-scripts.js';
import { type NamedSuite } from './test-suites.js';

/** For each type, the first pattern that some script matches decides: `lint` usually runs every `lint:*`. */
const SCRIPT_NAMES: [CheckType, RegExp[]][] = [
  ['lint', [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
  ['lint', [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
  [
    'typecheck',
    [
      /^(type-?check|check-?types|tsc)$/,
      /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/,
    ],
  ],
  ['build', [/^build$/, /^compile$/]],
];

const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;

/** Packages that CI is expected to check: workspace members, and projects that are not mere examples. */
export function isMaintained(workspace: Workspace, manifest: Manifest): boolean {
  return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}

/** It reads prose, unless all of its commands are known not to. */
function readsProse(workspace: Workspace, { manifest, commands }: Script): boolean {
  const hasProsePlugin = workspace
    .above(manifest.folder)
    .some(({ dependencies }) =>
      [...dependencies.keys()].some(
        (name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name),
      ),
    );
  return !commands.every((command) => ignoresProse(command, hasProsePlugin));
}

function scriptsOf(manifest: Manifest): Script[] {
  const taken = new Set<string>();
  return SCRIPT_NAMES.flatMap(([type, patterns]) => {
    const usable = (name: string): boolean => {
      const commands = expandScript(name, manifest);
      const fits =
        type !== 'typecheck' ||
        name !== 'check' ||
        (commands.some(isTypeChecker) &&
          commands.every((command) => isTypeChecker(command) || !(isChecker(command) || startsRunner(command))));
      return (
        fits &&
        !taken.has(name) &&
        !/fix|staged|watch/.test(name) &&
        !commands.some(editsOrWatches) &&
        !commands.every(({ words }) => isDelegation(words))
      );
    };
    const names =
      patterns
        .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
        .find(({ length }) => length > 0) ?? [];
    for (const name of names) taken.add(name);
    return names.map((name) => ({ manifest, name, type, commands: expandScript(name, manifest) }));
  });
}

/** `kept` are the runs that add to those before them. */
export function scriptSuites(
  workspace: Workspace,
  testScripts: readonly TestScript[],
  kept: readonly Run[],
  listed: readonly string[],
): NamedSuite[] {
  const byManifest = groupBy(testScripts, ({ manifest }) => manifest);
  const adding = new Set(kept.map(({ script }) => script));
  const scripts = workspace.projects().flatMap((manifest) => {
    const own = isMaintained(workspace, manifest) ? scriptsOf(manifest) : [];
    return [...otherSteps(workspace, byManifest.get(manifest) ?? [], adding, own), ...own];
  });
  const runOf = ({ manifest, name, run }: Script): string => {
    if (run !== undefined) return run;
    const manager = workspace.managerAt(manifest.folder);
    // A member's build needs those of the members that it depends on, which pnpm can see to.
    const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
    return buildsNeeds ? 'pnpm --filter {package}... run build' : shellLine([manager, 'run', name]);
  };
  const isRoot = ({ manifest, type }: Script): boolean =>
    manifest.folder === '' && (!runsTests({ type }) || workspace.roots.size > 0);
  const groups = groupBy(scripts, (script) =>
    canonicalJson([isRoot(script), script.type, runOf(script), readsProse(workspace, script)]),
  );
  const rootNames = scripts.filter(isRoot).map(({ name }) => name);

  return [...groups.values()].flatMap(([first, ...others]): NamedSuite[] => {
    if (!first) return [];
    const { type } = first;
    const name = first.name.replace(/[^\w-]+/g, '-');
    const common = { exclude: readsProse(workspace, first) ? undefined : ['**/*.md'], run: runOf(first) };
    // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
    if (type === 'e2e')
      return [first, ...others].map(({ manifest: { folder } }) => ({
        name: suiteName(folder, name),
        suite: { type, ...common, cwd: folder || undefined },
      }));
    if (isRoot(first)) return [{ name, suite: { type, inputs: ['**'], ...common } }];
    const folders = [first, ...others].map(({ manifest }) => manifest.folder);
    const isEvery = folders.length === listed.length && folders.every((folder) => listed.includes(folder));
    const only = isEvery ? undefined : folders.map((folder) => folder || '.');
    return [
      {
        name: rootNames.includes(first.name) ? `${name}-packages` : name,
        suite: { type, each: 'package', only, ...common, cwd: EACH_PACKAGE_FOLDER },
      },
    ];
  });
}
