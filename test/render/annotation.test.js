import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotationText } from '../../src/render/annotation.js';

const SECRET = 'S3cr%0At::<&>\t"`|  Z9';

/** As the runner does it: it masks whole secrets, and then cuts. */
const asShown = (text) => text.replaceAll(SECRET, '***').slice(0, 4096);

test('no part of a secret outlives the masking, wherever it stands in a message', () => {
  const filler = fc.nat(5000).map((length) => 'x'.repeat(length));
  const piece = fc.oneof(
    filler,
    fc.constantFrom(SECRET, '\n', '\r\n', '\n'.repeat(38), '##[error]', '\u001b[31m', '::'),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, text, (name, message) => {
      const annotation = annotationText({ name, message });
      expect(asShown(annotation)).not.toMatch(/S3|Z9/);
      expect(annotation).not.toContain('##[');
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('colours inside a secret do not hide it from the masking', () => {
  expect(annotationText({ name: 'a', message: `${SECRET.slice(0, 4)}\u001b[7m${SECRET.slice(4)}\u001b[27m` })).toBe(
    `a\n${SECRET}`,
  );
});

test("it leaves out the runner's own frames, and says how many more lines there are", () => {
  const frames = [
    '    at add (/w/test/a.js:3:1)',
    '    at run (node:internal/test:1:1)',
    '    at /w/node_modules/x/y.js:1:1',
  ];
  expect(annotationText({ name: 'adds', message: ['Error: no', ...frames].join('\n') })).toBe(
    `adds\nError: no\n${frames[0]}`,
  );
  expect(annotationText({ name: 'adds', message: 'line\n'.repeat(99) + 'end' })).toMatch(
    /^adds\n(line\n){39}… and 61 more lines$/,
  );
});
