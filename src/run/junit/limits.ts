import { clip as clipTo } from '../../util/words.js';

/** Of each report. A longer one is searched this far for failures, and is unreadable. */
export const MAX_REPORT_BYTES = 128 * 2 ** 20;
export const MAX_DEPTH = 100;
/** Of one tag with its attributes, which the parser must hold whole. */
export const MAX_TAG_CHARACTERS = 8 * 2 ** 20;

// Of all the reports of one command.
export const MAX_REPORTS = 50_000;
export const MAX_TOTAL_BYTES = 512 * 2 ** 20;
export const MAX_CASES = 1_000_000;

/** Of the messages that are read from one report. */
export const MESSAGE_ROOM = 4_000_000;

const MAX_TEXT_LENGTH = 240;
export const MAX_FAILED_TESTS = 5;
export const MAX_STRAY_FILES = 20;
/** A longer name is no path, class or package, and is not looked up. */
export const MAX_IDENTITY_LENGTH = 1024;

/** One line of at most `MAX_TEXT_LENGTH` code units, with no character cut in half. */
export function clip(text: string): string {
  return clipTo(text.replace(/\s+/g, ' ').trim(), MAX_TEXT_LENGTH);
}
