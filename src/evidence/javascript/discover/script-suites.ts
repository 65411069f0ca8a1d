// Lint, typecheck and build scripts as suites, and test scripts whose runner is not known.
import { canonicalJson } from '../../../core/canonical.js';
import { groupBy } from '../../../core/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { folderOf } from '../../../core/paths.js';
import type { CheckType } from '../../../core/plan/input.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { expandScript, isDelegation } from '../runners/invocations.js';
import type { Runner } from '../runners/runner.js';
import { testsOf } from '../runners/runners.js';
import { shellLine } from '../shell.js';
import { editsOrWatches, ignoresProse, isChecker, isTypeChecker } from './programs.js';
import type { NamedSuite } from './test-suites.js';

interface Script {
  manifest: Manifest;
  name: string;
  type: CheckType;
  readsProse: boolean;
}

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

function scriptsOf(workspace: Workspace, manifest: Manifest): Script[] {
  const hasProsePlugin = workspace
    .above(manifest.folder)
    .some(({ dependencies }) =>
      [...dependencies.keys()].some(
        (name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name),
      ),
    );
  const taken = new Set<string>();
  return SCRIPT_NAMES.flatMap(([type, patterns]) => {
    const usable = (name: string): boolean => {
      const commands = expandScript(name, manifest);
      const fits =
        type !== 'typecheck' ||
        name !== 'check' ||
        (commands.some(isTypeChecker) && commands.every((command) => isTypeChecker(command) || !isChecker(command)));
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
    return names.map((name) => ({
      manifest,
      name,
      type,
      readsProse: !expandScript(name, manifest).every((command) => ignoresProse(command, hasProsePlugin)),
    }));
  });
}

/** Where no known runner finds tests, a package's `test` script is one check of the whole package. */
function opaqueTestScript(manifest: Manifest, tested: ReadonlySet<string | undefined>): Script[] {
  if (manifest.scripts['test'] === undefined || tested.has(manifest.folder)) return [];
  const commands = expandScript('test', manifest).filter(({ words }) => !isDelegation(words));
  // A runner with no tracked tests may be running ones that the script compiles first.
  const doesWork = commands.some((command) => !isChecker(command));
  return doesWork ? [{ manifest, name: 'test', type: 'unit', readsProse: true }] : [];
}

export function scriptSuites(
  workspace: Workspace,
  runners: readonly Runner[],
  listed: readonly string[],
): NamedSuite[] {
  const tested = new Set(
    runners
      .filter(({ invocation }) => invocation.tool.type === 'unit')
      .flatMap((runner) =>
        testsOf(runner).flatMap((path) => [runner.invocation.folder, workspace.nearest(folderOf(path))?.folder]),
      ),
  );
  const scripts = workspace
    .projects()
    .flatMap((manifest) => [
      ...opaqueTestScript(manifest, tested),
      ...(isMaintained(workspace, manifest) ? scriptsOf(workspace, manifest) : []),
    ]);
  const runOf = ({ manifest, name }: Script): string => {
    const manager = workspace.managerAt(manifest.folder);
    // A member's build needs those of the members that it depends on, which pnpm can see to.
    const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
    return buildsNeeds ? 'pnpm --filter {package}... run build' : shellLine([manager, 'run', name]);
  };
  const isRoot = ({ manifest, type }: Script): boolean => manifest.folder === '' && type !== 'unit';
  const groups = groupBy(scripts, (script) =>
    canonicalJson([isRoot(script), script.type, runOf(script), script.readsProse]),
  );
  const rootNames = scripts.filter(isRoot).map(({ name }) => name);

  return [...groups.values()].flatMap(([first, ...others]): NamedSuite[] => {
    if (!first) return [];
    const { type } = first;
    const name = first.name.replace(/[^\w-]+/g, '-');
    const common = { exclude: first.readsProse ? undefined : ['**/*.md'], run: runOf(first) };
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
