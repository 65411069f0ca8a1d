import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ECOSYSTEMS, LANGUAGES } from '../../../src/evidence/languages/all.js';
import * as registered from '../../../src/evidence/languages/index.js';

const ROOT = new URL('../../../src/evidence/languages/', import.meta.url);
/** Code that several languages share. */
const SHARED = ['compiled', 'mixed'];

test('each folder is registered under its name', () => {
  const folders = readdirSync(ROOT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...Object.keys(registered), ...SHARED].sort());
});

test.each(Object.entries(registered))('%s has the files that every language has', async (folder, descriptor) => {
  const has = (name) => existsSync(new URL(`${folder}/${name}.ts`, ROOT));
  expect(['descriptor', 'index', 'survey', 'collect'].filter((name) => !has(name))).toEqual([]);
  expect(descriptor.loadFaults !== undefined).toBe(has('faults'));
  expect((await descriptor.load()).provider.survey).toBeTypeOf('function');
});

test('languages have a fixed order, and share no extension or program', () => {
  expect(ECOSYSTEMS).toEqual(['javascript', 'python', 'go', 'cargo', 'jvm']);
  const names = LANGUAGES.flatMap(({ extensions, programs }) => [...extensions, ...Object.values(programs).flat()]);
  expect(names).toEqual([...new Set(names)]);
});
