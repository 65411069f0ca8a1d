// A sink counts only in a file that gets the full parser, so the quick scan must notice every one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanScript } from '../../../../src/evidence/languages/javascript/scan/script.js';
import { SINK_MODULES } from '../../../../src/evidence/languages/javascript/syntax/sink-modules.js';
import { SINKS } from '../../../../src/evidence/languages/javascript/syntax/sinks.js';

/** The shortest names that a sink answers to, as `module:member`. */
function namesOf({ names }) {
  const alternatives = names.source.replace(/\(\?!\.\*\(.*?\)\)/, '');
  return new Set(fc.sample(fc.stringMatching(new RegExp(`^(?:${alternatives})$`)), { numRuns: 400, seed: 1 }));
}

function isNoticed(name) {
  const [module, member] = name.split(':');
  if (module !== 'global' && module !== '') return SINK_MODULES.test(module);
  return scanScript(Buffer.from(`${member}(somewhere);`), 'js').needsParse;
}

test.each(SINKS)('a file that calls $names is analyzed', (sink) => {
  const names = [...namesOf(sink)];
  expect(names.filter((name) => !sink.names.test(name))).toEqual([]);
  expect(names.filter((name) => !isNoticed(name))).toEqual([]);
});
