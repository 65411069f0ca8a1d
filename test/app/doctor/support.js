import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { doctor } from '../../../src/app/doctor/index.js';
import { isRecord } from '../../../src/util/collections.js';

export async function findings(repo, ...codes) {
  const all = (await doctor({ cwd: repo.root }, () => {})).findings;
  return codes.length === 0 ? all : all.filter(({ code }) => codes.includes(code));
}

/** As docs/doctor.md tells a person to do it. */
function merged(own, added) {
  if (Array.isArray(own) && Array.isArray(added)) {
    const kept = own.filter((item) => !added.some((other) => other === item || (other.id && other.id === item.id)));
    return [...kept, ...added];
  }
  if (!isRecord(own) || !isRecord(added)) return added;
  return { ...own, ...Object.fromEntries(Object.entries(added).map(([key, value]) => [key, merged(own[key], value)])) };
}

export function paste(repo, { fix: { file, entry } }) {
  const path = join(repo.root, file);
  repo.write({ [file]: existsSync(path) ? stringify(merged(parse(readFileSync(path, 'utf8')), parse(entry))) : entry });
}

/** Expects one finding of this code, and none once its entry is pasted. */
export async function cure(repo, code) {
  const found = await findings(repo, code);
  expect(found).toHaveLength(1);
  paste(repo, found[0]);
  expect(await findings(repo, code)).toEqual([]);
  return found[0];
}
