import * as core from '@actions/core';
import { appendFileSync } from 'node:fs';
import picocolors from 'picocolors';
import { messageOf } from '../util/errors.js';
import { logText, plainText } from '../render/escape.js';

/** A workflow's log shows colour, though it is no terminal. */
export const colors = picocolors.createColors(!process.env['NO_COLOR']);

export function info(text: string): void {
  core.info(logText(text));
}

export function warn(message: string): void {
  core.warning(logText(plainText(message)));
}

export function fail(message: string): void {
  core.setFailed(logText(plainText(message)));
}

/** A summary is a courtesy, and never a reason to fail. */
export function writeSummary(markdown: string): void {
  const path = process.env['GITHUB_STEP_SUMMARY'];
  try {
    if (path) appendFileSync(path, `${markdown}\n`);
  } catch (error) {
    warn(`The job summary could not be written: ${messageOf(error)}`);
  }
}
