import { expect, test } from 'vitest';
import { readPasses, writePasses } from '../../../src/core/passes/document.js';
import { UNSEEN, WHY_NOT } from '../../../src/core/passes/lacks.js';
import { pack } from '../../../src/core/passes/pack.js';
import { footprint, PASSED_AT } from '../../support/passes.js';
import { minute } from '../../support/records.js';

test('a kind stays itself when a store is written again', () => {
  for (const { codes, codeOf, wordsOf } of [UNSEEN, WHY_NOT])
    for (const code of [...codes, 'other']) expect(codeOf(wordsOf(code))).toBe(code);
});

test('a store keeps the kind of each lack, and none of its words', () => {
  const unseen = ['started hunter2, which cannot be traced', 'used hunter2.env, which git does not track', 'hunter2'];
  const passes = new Map([
    ['a', { footprint: footprint({ unseen }) }],
    ['b', { whyNot: 'the tracer has not been tried with hunter2 9' }],
    ['c', { whyNot: 'its record cannot be read: hunter2' }],
    ['d', {}],
  ]);
  const job = { ts: minute(0), commit: PASSED_AT, key: 'k', tree: { digest: 'd', files: new Map() }, passes };
  const store = { jobs: [job], failures: new Map() };
  expect(JSON.stringify(pack(store))).not.toContain('hunter2');
  const [read] = readPasses(writePasses(store, 'here'), minute(1)).value.passes.jobs;
  expect(read.passes.get('a').footprint.unseen).toEqual([
    'did something that cannot be followed',
    'started a program that cannot be traced',
    'used files that git does not track',
  ]);
  expect(['b', 'c', 'd'].map((id) => read.passes.get(id).whyNot)).toEqual([
    'the tracer has not been tried with this runner or runtime version',
    'the tracer failed',
    undefined,
  ]);
});
