// The command `files`: a leg's checks, for steps that Alibi does not start.
import * as core from '@actions/core';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { shareOf } from '../app/run/step-job.js';
import { inspectCheckout } from '../app/run/workflow.js';
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { plainText } from '../render/escape.js';
import { scratchFolder } from '../store/folder.js';
import { attempt, UserError } from '../util/errors.js';
import { plural } from '../util/words.js';
import { checkoutFolder } from './context.js';
import { folderInput, pathFrom, placeInput, shareInput } from './leg-inputs.js';
import { info } from './log.js';
import { openStep, planFor, recordIdle, recordSteps, suiteIn, wholeSuite, type LegStep } from './own-job.js';

/** One word for a POSIX shell, whatever the name holds. */
const shellWord = (word: string): string => (/^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

function writeList(checks: readonly DispatchedCheck[], { own, checkout }: LegStep): void {
  const cwd = pathFrom(checkout.root, folderInput(own.isSwitch ? {} : own) ?? checkout.root);
  const paths = checks.flatMap(({ path }) => (path === undefined ? [] : posix.relative(`/${cwd}`, `/${path}`) || '.'));
  const broken = paths.find((path) => /[\r\n]/.test(path));
  if (broken)
    throw new UserError(`${JSON.stringify(broken)} has a line break in its name, so it cannot be listed. Rename it.`);
  const names = paths.map((path) => path.replace(/^-/, './-'));
  const file = join(scratchFolder(), 'files.txt');
  writeFileSync(file, names.map((name) => `${name}\n`).join(''));
  core.setOutput('files', names.map(shellWord).join(' '));
  core.setOutput('files-path', file);
}

/** A switch does without the list, so that its job runs even with a broken config. */
async function listAll(step: LegStep): Promise<void> {
  try {
    writeList(shareOf(await wholeSuite(step.place.suite), shareInput(step.checkout.root)), step);
  } catch (error) {
    if (!step.own.isSwitch) throw error;
  }
}

export async function filesCommand(): Promise<void> {
  const { suite: name } = placeInput();
  const [checkout, stored] = [await inspectCheckout(checkoutFolder()), await planFor(name)];
  const step = await openStep(stored, checkout);
  const isCheckedOut = Boolean(attempt(() => readdirSync(checkout.root))?.length);
  core.setOutput('mode', stored?.dispatch.mode ?? 'full');
  if (!stored) {
    core.setOutput('any', 'true');
    return isCheckedOut ? listAll(step) : undefined;
  }

  const suite = suiteIn(stored, name);
  const { isSwitch, isGuest } = step.own;
  // Here it would do no harm. It is refused so that the list cannot be empty on the day that the plan is lost.
  if (suite && !isCheckedOut && !isSwitch)
    throw new UserError('Put this step after the checkout, where it finds the files if the plan cannot be read.');
  const checks = suite ? shareOf(suite, shareInput(checkout.root)) : [];
  const any = checks.length > 0 || suite?.checks.length === 0;
  core.setOutput('any', String(any));
  writeList(checks, step);
  info(plainText(`This leg has ${plural(checks.length, 'check')} of ${name} to run.`));
  // The success of a job that only hands the list on shows nothing.
  if (!suite || isGuest) return;
  if (!any) recordIdle(stored, step);
  else if (!isSwitch) await recordSteps(stored, step, checks);
}
