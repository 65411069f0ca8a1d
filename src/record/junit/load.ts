import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isRecord } from '../../core/collections.js';
import { xmlText } from './decode.js';
import { foldGoReruns } from './go-reruns.js';
import { MAX_REPORT_BYTES } from './limits.js';
import { parseReport, type ParsedReport } from './parse.js';
import type { TestCase } from './test-case.js';

export interface LoadedReport extends ParsedReport {
  isMissing?: boolean;
}

/** One byte more than the limit, to tell a report that exceeds it. */
async function readStart(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const stream: AsyncIterable<Buffer> = createReadStream(file, { end: MAX_REPORT_BYTES, highWaterMark: 1 << 20 });
  for await (const chunk of stream) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** After a failure, an empty suite may be a file that `--bail` cancelled. In Go it is a package with no tests. */
function withoutCancelled(cases: TestCase[]): TestCase[] {
  if (!cases.some(({ status }) => status === 'failed')) return cases;
  return cases.filter(({ status, suite }) => status !== 'empty' || suite.isGo);
}

export async function loadReport(file: string): Promise<LoadedReport> {
  try {
    // Opening a named pipe would wait for ever.
    if (!(await stat(file)).isFile()) return { cases: [], damage: 'is not a file' };
    const bytes = await readStart(file);
    const xml = xmlText(bytes);
    if (xml === '') return { cases: [], damage: 'is empty' };
    const { cases, damage } = parseReport(xml);
    const isTooLarge = bytes.length > MAX_REPORT_BYTES;
    return {
      cases: foldGoReruns(withoutCancelled(cases)),
      damage: isTooLarge ? `is larger than ${MAX_REPORT_BYTES / 1024 / 1024} MiB` : damage,
    };
  } catch (error) {
    const isMissing = isRecord(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR');
    return { cases: [], isMissing, damage: isMissing ? 'was not written' : 'could not be read' };
  }
}
