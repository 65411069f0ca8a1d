import type { SaxesParser } from 'saxes';
import { MESSAGE_ROOM } from './limits.js';
import type { TestCase } from './test-case.js';

interface MessageReader {
  /** At the start of a failure's element, with its attribute `message`. */
  open(testCase: TestCase | undefined, summary?: string): void;
  /** At the end of any element. */
  close(): void;
}

/** Some dialects repeat the summary in the text, and some have only one of the two. */
function joined(summary: string, text: string): string {
  const [first = ''] = summary.split('\n', 1);
  return text.trimStart().split('\n', 1)[0]?.includes(first) ? text : `${summary}\n\n${text}`;
}

/** Gives each failed case the message of its first failure. The parser keeps no text outside of those. */
export function messageReader(parser: SaxesParser): MessageReader {
  let room = MESSAGE_ROOM;
  let reading: { testCase: TestCase; summary: string; text: string } | undefined;
  const take = (text: string): void => {
    if (reading) reading.text += text;
  };
  return {
    open(testCase, summary = '') {
      if (testCase?.status !== 'failed' || testCase.message !== undefined || room <= 0) return;
      reading = { testCase, summary: summary.trim(), text: '' };
      parser.on('text', take);
      parser.on('cdata', take);
    },
    close() {
      if (!reading) return;
      const message = joined(reading.summary, reading.text).trim();
      if (message.length <= room) reading.testCase.message = message;
      room -= message.length;
      reading = undefined;
      parser.off('text');
      parser.off('cdata');
    },
  };
}
