import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { readReports } from '../../../src/run/junit/index.js';

export const sample = (name) => fileURLToPath(new URL(`../../../fixtures/junit/${name}.xml`, import.meta.url));

/** Checks whose ids are their paths. */
export const checksAt = (...paths) => paths.map((path) => ({ id: path, path }));

export const statuses = (report) =>
  Object.fromEntries([...report.checks].map(([id, { status, flaky }]) => [id, flaky ? `${status}, flaky` : status]));

/** A folder that lasts for one test. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'alibi-junit-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Reads one report or several, given as their content, beside a checkout of `files`. */
export function readXml(xml, checks, { cwd = '', files, root = folderWith(files) } = {}) {
  const reports = Object.fromEntries([xml].flat().map((content, index) => [`${index}.xml`, content]));
  const folder = folderWith(reports);
  const paths = Object.keys(reports).map((name) => join(folder, name));
  return readReports(paths, checks, { root, cwd });
}

export const suite = (name, ...cases) => `<testsuite name="${name}">${cases.join('')}</testsuite>`;
export const suites = (...parts) => `<testsuites>${parts.join('')}</testsuites>`;
export const passing = (attributes) => `<testcase name="holds" ${attributes}/>`;
export const failing = (attributes) => `<testcase name="breaks" ${attributes}><failure message="SECRET"/></testcase>`;
/** A suite and its one case, named alike, as vitest, Playwright and nextest do. */
export const unit = (name, testCase = passing) => suite(name, testCase(`classname="${name}"`));
