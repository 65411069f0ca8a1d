import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { errorCode } from '../../util/errors.js';
import { xmlPieces } from './decode.js';
import { mergeGoReruns } from './go-reruns.js';
import { MAX_CASES, MAX_REPORT_BYTES, MAX_REPORTS, MAX_TOTAL_BYTES } from './limits.js';
import { parseReport, type ParsedReport } from './parse.js';
import type { TestCase } from './test-case.js';

export interface LoadedReport extends ParsedReport {
  file: string;
  isMissing?: boolean;
}

const CHUNK_BYTES = 2 ** 18;

/** After a failure, an empty suite may be a file that `--bail` cancelled. In Go it is a package with no tests. */
function withoutCancelled(cases: TestCase[]): TestCase[] {
  if (!cases.some(({ status }) => status === 'failed')) return cases;
  return cases.filter(({ status, suite }) => status !== 'empty' || suite.isGo);
}

/** Takes what it reads out of `room`. */
async function loadReport(file: string, room: { bytes: number; cases: number }): Promise<LoadedReport> {
  try {
    const stats = await stat(file);
    // Opening a named pipe would wait for ever.
    if (!stats.isFile()) return { file, cases: [], damage: 'is not a file' };
    room.bytes -= Math.min(stats.size, MAX_REPORT_BYTES);
    if (room.bytes < 0) return { file, cases: [], damage: `brings the reports over ${MAX_TOTAL_BYTES / 2 ** 20} MiB` };
    const chunks = createReadStream(file, { end: MAX_REPORT_BYTES, highWaterMark: CHUNK_BYTES });
    const { cases, damage } = await parseReport(xmlPieces(chunks), room.cases);
    room.cases -= cases.length;
    return {
      file,
      cases: mergeGoReruns(withoutCancelled(cases)),
      damage: stats.size > MAX_REPORT_BYTES ? `is larger than ${MAX_REPORT_BYTES / 2 ** 20} MiB` : damage,
    };
  } catch (error) {
    const isMissing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    return { file, cases: [], isMissing, damage: isMissing ? 'was not written' : 'could not be read' };
  }
}

/** The reports of one command. It stops at the first that is past a limit which they share. */
export async function loadReports(files: readonly string[]): Promise<LoadedReport[]> {
  const reports: LoadedReport[] = [];
  const room = { bytes: MAX_TOTAL_BYTES, cases: MAX_CASES };
  for (const file of new Set(files)) {
    if (reports.length === MAX_REPORTS)
      return [...reports, { file, cases: [], damage: `is one of more than ${MAX_REPORTS.toLocaleString('en-US')}` }];
    reports.push(await loadReport(file, room));
    if (room.bytes < 0) break;
  }
  return reports;
}
