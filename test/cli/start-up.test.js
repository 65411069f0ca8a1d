import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cappedNode } from '../support/capped.js';
import { CLI, PROJECT } from '../support/cli.js';
import { twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';

const LAST = ['plan', '--base', 'HEAD~1', '--head', 'HEAD', '--json'];

test('a command loads only the code that it needs', () => {
  const repo = Repo.with(twoTests);
  repo.commit({ 'src/a.ts': '' });
  const hook = join(scratch(), 'loaded.cjs');
  writeFileSync(hook, "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));");
  const loaded = (args) =>
    JSON.parse(
      cappedNode(['--require', hook, CLI, ...args], { cwd: repo.root })
        .stderr.trim()
        .split('\n')
        .at(-1),
    )
      .filter((file) => file.startsWith(PROJECT))
      .map((file) => readFileSync(file, 'utf8'))
      .join('');
  const marks = {
    planner: 'function createPlan(',
    babel: 'BABEL_PARSER_SYNTAX_ERROR',
    zod: '$ZodType',
    ledger: 'function openLedger(',
    mcp: 'McpServer = class',
  };
  const partsOf = (args) => {
    const code = loaded(args);
    return Object.keys(marks).filter((name) => code.includes(marks[name]));
  };
  expect(partsOf(['--version'])).toEqual([]);
  expect(partsOf([...LAST, '--no-cache'])).toEqual(['planner']);
  expect(partsOf(['ledger', 'read', '--topic', 'a', '--json'])).toEqual(['zod', 'ledger']);
  expect([partsOf(['status']).includes('mcp'), partsOf(['mcp']).includes('mcp')]).toEqual([false, true]);
  repo.commit({ 'src/a.ts': 'eval(code);' });
  expect(partsOf([...LAST, '--no-cache'])).toEqual(['planner', 'babel']);
  expect([partsOf(LAST), partsOf(LAST)]).toEqual([['planner', 'babel'], []]);
  repo.commit({ 'src/b.ts': '' });
  expect(partsOf(LAST)).toEqual(['planner']);
});
