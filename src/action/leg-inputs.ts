// The inputs of a step in a suite's own job.
import * as core from '@actions/core';
import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { OwnStep, StepPlace } from '../app/run/own-step.js';
import type { Share } from '../app/run/step-job.js';
import type { Leg } from '../core/compare/result.js';
import { readMatrix, readReportGlobs } from '../github/inputs.js';
import { identityOf } from '../util/canonical.js';
import { attempt, UserError } from '../util/errors.js';
import { clip } from '../util/words.js';
import { isSwitchedOn, workspace } from './context.js';

/** GitHub cuts a job's name there too. */
const LONGEST_NAME = 100;

export function placeInput(): StepPlace {
  const { GITHUB_JOB: job = '', GITHUB_ACTION: step = '' } = process.env;
  const [command, suite] = [core.getInput('command'), core.getInput('suite')];
  if (!suite) throw new UserError(`\`command: ${command}\` needs the input \`suite\`.`);
  const run = core.getInput('run') && core.getInput('run', { trimWhitespace: false });
  return { job, step, command, suite, run, matrix: readMatrix(core.getInput('row')) };
}

export function shareInput(root: string): Share {
  const [shard, only] = [core.getInput('shard'), readReportGlobs(core.getInput('only'), root)];
  if (!shard) return { only };
  const [, number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(shard)?.map(Number) ?? [];
  if (number < 1 || number > total) throw new UserError('The input `shard` must be like 2/4, for the second of four.');
  return { only, shard: { index: number - 1, total } };
}

/** Undefined where neither the step nor its job's `defaults` name one. */
export function folderInput(own: OwnStep): string | undefined {
  const written = core.getInput('working-directory') || own.folder;
  if (written?.includes('${{') && written === own.folder)
    throw new UserError(
      "The job's default `working-directory` cannot be worked out. Give it to this step as an input.",
    );
  return written ? resolve(workspace(), written) : undefined;
}

export function pathFrom(root: string, folder: string): string {
  const real = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;
  return relative(real(root), real(folder)).replaceAll('\\', '/');
}

const wordsOf = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsOf) : [String(value)];

export function legInput({ job, step, run, matrix }: StepPlace, own: OwnStep): Leg {
  const [index, total, jobId] = core.getInput('leg').split('/');
  const given = ['shell', 'working-directory', 'only', 'shard'].map((name) => core.getInput(name));
  const id = identityOf({ job, step, matrix, index }).slice(0, 12);
  return {
    id,
    key: identityOf({ id, run, given }).slice(0, 16),
    name: clip(wordsOf(matrix).join(', '), LONGEST_NAME),
    total: Number(total) || (own.legs ?? 1),
    jobId: Number(jobId) || undefined,
    mayFail: own.mayFail,
    owed: own.owed,
    isAlways: isSwitchedOn('always') || undefined,
  };
}
