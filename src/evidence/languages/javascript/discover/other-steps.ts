// What test scripts do beside starting a known runner. Each part is one check of its whole package.
import { canonicalJson } from '../../../../util/canonical.js';
import { joinPath } from '../../../../util/paths.js';
import type { CheckType } from '../../../../core/plan/input.js';
import { chainOf } from '../../../../util/shell/chain.js';
import type { Command } from '../../../../util/shell/commands.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { expandScript } from '../runners/scripts.js';
import { commandLine } from './command-line.js';
import { checksAnything, isChecker, isTypeChecker } from './programs.js';
import type { Step } from './step.js';
import { isForTests, isPreparation, type Run, type TestScript } from './test-scripts.js';

export interface Script {
  manifest: Manifest;
  name: string;
  type: CheckType;
  /** What it comes down to. */
  commands: readonly Command[];
  /** The part of the script that is meant, where that is not all of it. */
  run?: string;
}

/** For each command that checks anything, what makes it the same as another. */
function keysOf(commands: readonly Command[], start: Pick<Step, 'folder'> & Partial<Pick<Step, 'env'>>): string[] {
  let { folder } = start;
  return commands.flatMap((command) => {
    const { env, words } = command;
    if (words[0] === 'cd') folder = joinPath(folder, words[1] ?? '') ?? folder;
    return checksAnything(command) ? canonicalJson([folder, { ...start.env, ...env }, words]) : [];
  });
}

/** A check that only reads code follows type-only imports. */
function staticType(commands: readonly Command[]): CheckType | undefined {
  const checks = commands.filter(checksAnything);
  if (!checks.every(isChecker)) return undefined;
  return checks.every(isTypeChecker) ? 'typecheck' : 'lint';
}

/** It has no runs that suites could stand in for. */
function runsWhole({ runs, others }: TestScript): boolean {
  return others === undefined || (runs.length === 0 && others.length > 0 && !others.some(({ delegates }) => delegates));
}

/** Whether it may start a runner out of sight. */
export function wrapsRunner(script: TestScript): boolean {
  return runsWhole(script) && staticType(expandScript(script.name, script.manifest)) === undefined;
}

function partsOf(workspace: Workspace, script: TestScript, type: CheckType, seen: ReadonlySet<string>): Script[] {
  const { manifest, name, runs, others = [] } = script;
  const prepared = new Set(runs.flatMap(({ preparations }) => preparations));
  const fresh = others.filter((step) => !step.delegates && keysOf(step.commands, step).some((key) => !seen.has(key)));
  const part = (partName: string, partType: CheckType, own: readonly Step[]): Script[] => {
    const last = own.at(-1);
    if (!last) return [];
    const steps = others.filter(
      (step, index) =>
        own.includes(step) ||
        (index < others.indexOf(last) &&
          isPreparation(step) &&
          (prepared.has(step) || !(step.delegates || step.invocation))),
    );
    const run = commandLine(workspace, manifest.folder, steps);
    return [{ manifest, name: partName, type: partType, commands: steps.flatMap(({ commands }) => commands), run }];
  };
  const ofType = (wanted?: CheckType): Step[] => fresh.filter(({ commands }) => staticType(commands) === wanted);
  // The runs repeat a preparation, but only when one of their tests is selected.
  const isBuild = ofType().every((step) => prepared.has(step));
  return [
    ...part(`${name}-lint`, 'lint', ofType('lint')),
    ...part(`${name}-typecheck`, 'typecheck', ofType('typecheck')),
    ...(isBuild ? part(`${name}-build`, 'build', ofType()) : part(name, type, ofType())),
  ];
}

/** The checks for one package's test scripts, less what `checked`, its other scripts with a suite, already run. */
export function otherSteps(
  workspace: Workspace,
  scripts: readonly TestScript[],
  kept: ReadonlySet<Run['script']>,
  checked: readonly Script[],
): Script[] {
  // After `||` or `;`, a command's failure may not be its script's.
  const strict = checked.filter(({ manifest, name }) => chainOf(manifest.scripts[name] ?? ''));
  const seen = new Set(strict.flatMap(({ commands, manifest }) => keysOf(commands, manifest)));
  return scripts.flatMap((script): Script[] => {
    const { manifest, name, type = 'unit' } = script;
    if (script.type === undefined && !(kept.has(script) && isForTests(script))) return [];
    const commands = expandScript(name, manifest);
    const keys = keysOf(commands, manifest);
    const whole = keys.every((key) => seen.has(key))
      ? []
      : [{ manifest, name, type: staticType(commands) ?? type, commands }];
    const found = runsWhole(script) ? whole : partsOf(workspace, script, type, seen);
    for (const key of keys) seen.add(key);
    return found;
  });
}
