import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanDocument } from '../../../src/evidence/schemas/documents/scan.js';
import { link } from '../../support/repo.js';
import { follows, ignores, suspects } from './support.js';

const ROOT = 'api/root.json';
const YAML = 'api/root.yaml';
const PET = 'api/pet.json';
const ref = ($ref, rest) => ({ ...rest, properties: { value: { $ref } } });
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('a relative reference', () => {
  follows('beside the file', { [ROOT]: ref('pet.json') }, PET);
  follows('with a fragment, in another folder', { [ROOT]: ref('../shared/pet.yaml#/Pet') }, 'shared/pet.yaml');
  follows('percent-encoded', { [ROOT]: ref('./a%20p%C3%A9t%23.json#/x') }, 'api/a pét#.json');
  follows('with a percent sign that encodes nothing', { [ROOT]: ref('100%.json') }, 'api/100%.json');
  follows('with backslashes', { [ROOT]: ref('.\\parts\\pet.json') }, 'api/parts/pet.json');
  follows('with the file scheme and a query', { [ROOT]: ref('file:./pet.json?v=2') }, PET);
  follows('under an $id of another host', { [ROOT]: ref('pet.json', { $id: 'https://example.invalid/root' }) }, PET);
  follows('under a relative $id', { [ROOT]: { items: ref('pet.json', { $id: 'parts/' }) } }, 'api/parts/pet.json');
  follows('through a cycle', { [ROOT]: ref('a.yml'), 'api/a.yml': '- $ref: root.json\n- $ref: pet.json\n' }, PET);
  follows('through a file with no extension', { [ROOT]: ref('Order'), 'api/Order': ref('pet.json') }, PET);
  follows('through a linked folder', { [ROOT]: ref('in/pet.json'), 'api/in': link('../shared') }, 'shared/pet.json');
  follows(
    'from where a link puts the file',
    { [ROOT]: link('../shared/root.json'), 'shared/root.json': ref('pet.json') },
    PET,
  );
  follows(
    'through a schema with the name of a manifest',
    { [ROOT]: ref('project.json'), 'api/project.json': ref('pet.json') },
    PET,
  );
  follows('to prose', { [YAML]: 'info:\n  description:\n    $ref: ./the%20intro.md\n' }, 'api/the intro.md');
  suspects('to a code sample', { 'docs/shop.yaml': 'source:\n  $ref: ./get.php\n' }, 'docs/get.php');
  suspects(
    'to a code sample, from a large description',
    { [YAML]: `# ${'x'.repeat(99_000)}\n$ref: get.php` },
    'api/get.php',
  );
  follows('from a large file of any name', { 'big.json': ref('pet.json', { title: 'x'.repeat(99_000) }) }, 'pet.json');
  for (const key of ['$dynamicRef', 'operationRef', 'externalValue'])
    follows(`in ${key}`, { [ROOT]: { a: { [key]: 'pet.json#/a' } } }, PET);
  ignores('not to a namesake', { [ROOT]: ref('pet.json'), [PET]: {} }, 'old/pet.json');
  ignores('not within the file', { [ROOT]: ref('#/$defs/pet.json') }, PET);
  ignores('not in a comment or a description', { [YAML]: '# $ref: pet.json\ntitle: "$ref: pet.json"\n' }, PET);
});

describe('syntax', () => {
  const texts = {
    'single quotes': "a:\n  - '$ref' : 'pet.json#/Pet'\n",
    'a flow mapping': 'a: [{ $ref: pet.json }, b]\n',
    'a folded value': 'a:\n  $ref: >-\n    pet.json#/Pet\n',
    'an alias': 'x: &pet pet.json\na:\n  $ref: *pet\n',
    'an alias that holds itself': 'a: &a\n  b: *a\n  $ref: pet.json\n',
    'a second document': 'a: 1\n---\n$ref: pet.json\n',
    'a byte order mark and CRLF': '\uFEFFa:\r\n  $ref: pet.json\r\n',
    'UTF-16': utf16('a:\n  $ref: pet.json\n'),
    'UTF-16, big-endian': utf16('a:\n  $ref: pet.json\n').swap16(),
    'a tag of its own': 'role: !Sub x\na:\n  $ref: >-\n    pet.json\n',
    'a template': '{{ if .on }}\na: {$ref: "pet.json"}\n{{ end }}\n',
    'JSON with comments': '// note\n{ "$ref": "pet.json", }',
    'JSON with escapes': '{ "\\u0024ref": ".\\/pet.json" }',
    JSON5: "{ $ref: 'pet.json', n: 0x1 }",
    'JSON that is cut short': '{"a":{"$ref":".\\/pet.json"',
    'deep nesting': `${'{"a":'.repeat(2000)}{"$ref":"pet.json"}${'}'.repeat(2000)}`,
  };
  for (const [name, text] of Object.entries(texts)) follows(name, { [YAML]: text }, PET);

  test('no text makes the scanner throw, or lose the reference that follows it', () => {
    const piece = fc.constantFrom(
      '{',
      '}',
      '[',
      '"',
      "'",
      ': ',
      '- ',
      '&a ',
      '*a',
      '!',
      '\n',
      '  ',
      '$ref',
      '$id',
      '\\',
      'x',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const { pointers } = scanDocument(`@${pieces.join('')}\n$ref: pet.json\n`);
        expect(pointers.map(({ uri }) => uri)).toContain('pet.json');
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('an identifier', () => {
  const SITE = 'https://example.invalid/schemas';
  const FAR = 'lib/animal.json';
  follows('a URL', { [ROOT]: ref(`${SITE}/pet#/a`), [FAR]: { $id: `${SITE}/pet` } }, FAR);
  follows('relative to the base', { [ROOT]: ref('pet', { $id: `${SITE}/root` }), [FAR]: { $id: `${SITE}/pet#` } }, FAR);
  follows(
    'from the top of the host',
    { [ROOT]: ref('/pet', { $id: `${SITE}/root` }), [FAR]: { $id: 'https://example.invalid/pet' } },
    FAR,
  );
  follows('a URN', { [ROOT]: ref('urn:shop:pet'), [FAR]: { $id: 'urn:shop:pet' } }, FAR);
  follows('a bare name', { [ROOT]: ref('pet#'), [FAR]: { $id: 'pet' } }, FAR);
  follows('a bare name, under a URN', { [ROOT]: ref('pet', { $id: 'urn:shop:root' }), [FAR]: { $id: 'pet' } }, FAR);
  follows(
    'embedded in a bundle',
    { [ROOT]: ref(`${SITE}/pet`), [FAR]: { $id: `${SITE}/all`, $defs: { a: { $id: 'pet' } } } },
    FAR,
  );
  follows('of draft 4', { [ROOT]: ref(`${SITE}/pet#`), [FAR]: { id: `${SITE}/pet#` } }, FAR);
  follows('of draft 4, on the way', { [ROOT]: ref('urn:a'), 'lib/a.json': ref('animal.json', { id: 'urn:a' }) }, FAR);
  const twice = { [ROOT]: ref('urn:pet'), [FAR]: { $id: 'urn:pet' } };
  const bundle = { $id: 'urn:all', $defs: { pet: { $id: 'urn:pet' } } };
  follows('of which a bundle has a copy', { ...twice, 'lib/all.json': bundle }, FAR);
  suspects('in that copy', { ...twice, 'lib/all.json': bundle }, 'lib/all.json');
  suspects('that two files declare', { ...twice, 'old/animal.json': { $id: 'urn:pet' } }, FAR);
  follows('in $self', { [ROOT]: ref(`${SITE}/pet`), [FAR]: { $self: `${SITE}/pet` } }, FAR);
  ignores(
    'not of another version',
    { [ROOT]: ref('pet.json'), [PET]: { $id: 'pet.json' }, [FAR]: { $id: 'pet.json' } },
    FAR,
  );
  ignores(
    'not of a copy that the file holds itself',
    { [ROOT]: ref('urn:pet', { $defs: { a: { $id: 'urn:pet' } } }), [FAR]: { $id: 'urn:pet' } },
    FAR,
  );
});

describe('a discriminator', () => {
  const mapped =
    'discriminator:\n  propertyName: kind\n  mapping:\n    a: Cat\n    b: "#/Dog"\n    c: ./pet.json#/Pet\n';
  follows('maps to a file', { [YAML]: mapped }, PET);
  follows('maps to a file, in a template', { [YAML]: `{{ x }}\n${mapped}` }, PET);
  follows('has a default', { [YAML]: 'discriminator: { defaultMapping: pet.json }\n' }, PET);
  ignores("maps to a schema's name", { [YAML]: mapped }, 'lib/Cat.json');
});

describe('a reference that resolves to nothing', () => {
  suspects('from another base folder', { [ROOT]: ref('./models/pet.json') }, 'lib/models/pet.json');
  suspects(
    'a URL that a tool maps to a folder',
    { [ROOT]: ref('https://example.invalid/v1/pet.json') },
    'lib/v1/pet.json',
  );
  suspects('on the class path', { [ROOT]: ref('classpath:pet.json') }, 'lib/pet.json');
  suspects('with no extension', { [ROOT]: ref('pet') }, PET);
  suspects('in another case', { [ROOT]: ref('Pet.json') }, PET);
  suspects('or that only names the dialect', { [ROOT]: { $schema: './pet.json' } }, PET);
  ignores('means the longest match', { [ROOT]: ref('/v1/pet.json'), 'lib/v1/pet.json': {} }, 'lib/v2/pet.json');
  ignores('is no dialect', { [ROOT]: { $schema: 'https://example.invalid/schema.json' } }, 'lib/schema.json');
});
