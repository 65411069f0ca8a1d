// Failed tests as annotations of the job that ran them. This is the only place where a failure's message goes.
import * as core from '@actions/core';
import { annotationText } from '../render/annotation.js';
import { logText, plainText } from '../render/escape.js';
import { inTurns, type FailedTest } from '../run/junit/failed-tests.js';
import { plural } from '../util/words.js';
import { info } from './log.js';

/** GitHub shows ten errors for a step, and the step's own verdict is one. */
export const MOST_ANNOTATIONS = 9;

/** The runner masks only the message, so the title and the file hold nothing but names from the repository. */
export function annotateFailures(tests: readonly FailedTest[]): void {
  for (const test of inTurns(tests, ({ check }) => check).slice(0, MOST_ANNOTATIONS)) {
    core.error(annotationText(test) || 'The report gives no message.', {
      title: `${logText(plainText(test.check ?? 'A test'))} failed`,
      file: test.file && logText(plainText(test.file)),
      startLine: test.line,
    });
  }
  const rest = tests.length - MOST_ANNOTATIONS;
  if (rest > 0) info(`… and ${plural(rest, 'more failed test')}. GitHub shows ten annotations for a step.`);
}
