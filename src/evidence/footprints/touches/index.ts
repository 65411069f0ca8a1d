import type { Touch, TouchRequest } from '../touch.js';

/** By check id, the footprints that the edits of loaded files touch. */
export function touchesOf({ footprints, earlier }: TouchRequest): Promise<Map<string, Touch>> {
  const touches = new Map<string, Touch>();
  for (const [id, { loaded }] of footprints) {
    const path = [...earlier.keys()].find((each) => loaded.has(each));
    if (path !== undefined) touches.set(id, { path, detail: 'loaded the file, which changed' });
  }
  return Promise.resolve(touches);
}
