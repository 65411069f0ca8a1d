// The files in `hooks/` run inside a check's own process.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HOOK_TEXTS } from './hook-texts.js';

const REPORTERS = ['report-writer.cjs', 'jest.cjs', 'mocha-cases.cjs', 'mocha.cjs', 'node-test.cjs'];
const LAUNCHERS = ['alibi_report.py', 'alibi_cases.py', 'alibi_pytest.py', 'alibi_unittest.py'];

function copyHook(name: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, HOOK_TEXTS[name] ?? '');
}

/** Fills the folder that `{reporters}` names, for the runners that cannot write a per-file JUnit report alone. */
export function writeReporters(folder: string): void {
  for (const name of [...REPORTERS, ...LAUNCHERS]) copyHook(name, join(folder, name));
  // Vitest leaves dependencies to Node. Anything else goes through Vite, and Vite 6 loads nothing outside the project.
  for (const name of ['report-writer.cjs', 'vitest.cjs']) copyHook(name, join(folder, 'node_modules', name));
}

/** The tracers and steering, with the reporters that steering uses. Both enter through the folder `trace`. */
export function writeHooks(folder: string): void {
  for (const name of Object.keys(HOOK_TEXTS)) copyHook(name, join(folder, name));
}

/** With `folder` on PYTHONPATH, every interpreter loads the modules of `original` from `copy`. */
export function writePythonRedirect(folder: string, original: string, copy: string): void {
  copyHook('alibi_redirect.py', join(folder, 'sitecustomize.py'));
  writeFileSync(join(folder, 'redirect-folders'), `${original}\0${copy}`);
}
