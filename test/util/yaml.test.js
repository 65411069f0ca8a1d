import { describe, expect, test } from 'vitest';
import { MAX_YAML_CHARACTERS, parseYaml, parseYamlDocuments } from '../../src/util/formats/yaml.js';
import { ALIAS_BOMB } from '../support/capped.js';

describe("other tools' YAML", () => {
  test('follows anchors and merge keys', () => {
    expect(parseYaml('a: &a { x: 1 }\nb: { <<: *a, y: 2 }\n---\n')).toEqual({ a: { x: 1 }, b: { x: 1, y: 2 } });
  });

  test('allows more merged keys than a large real file has', () => {
    const shared = Array.from({ length: 50 }, (_, index) => `k${index}: 1`).join(', ');
    expect(parseYaml(`- &a { ${shared} }\n${'- { <<: *a }\n'.repeat(1000)}`)).toHaveLength(1001);
  });

  test('keeps versions as text, and the last of a repeated key, when asked', () => {
    expect(parseYamlDocuments('a: 1.10\n---\nb: 1\nb: 2', { textOnly: true, lastKeyWins: true })).toEqual([
      { a: '1.10' },
      { b: '2' },
    ]);
  });

  test.each([
    ['an alias bomb', ALIAS_BOMB, /expand too far/],
    ['a long text that is named often', `- &a ${'x'.repeat(100_000)}\n${'- *a\n'.repeat(100)}`, /expand too far/],
    ['an alias inside its own anchor', 'a: &a [*a]', /without end/],
    ['deep nesting', '['.repeat(100_000), /nesting/],
    ['a repeated key', 'a: 1\na: 2', /duplicated/],
    ['two documents', 'a: 1\n---\nb: 2', /more than one document/],
    ['a huge file', ' '.repeat(MAX_YAML_CHARACTERS + 1), /larger than 32 MiB/],
  ])('refuses %s', (_, text, message) => {
    expect(() => parseYaml(text)).toThrow(message);
  });
});
