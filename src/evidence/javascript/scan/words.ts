/** What a word means to the quick scanner. */
export type Role =
  | 'import'
  | 'export'
  | 'require'
  | 'typeof'
  | 'declare'
  /** An expression may follow it, so a slash starts a regular expression. */
  | 'operator'
  /** The same holds after the parentheses that follow it. */
  | 'control'
  /** It may be a keyword or a name, so a slash after it is ambiguous. */
  | 'contextual'
  /** The file may depend on more than its imports. */
  | 'effect'
  | 'effect-when-called'
  | 'mock';

export const MOCK_METHODS = [
  'mock',
  'doMock',
  'unmock',
  'doUnmock',
  'dontMock',
  'setMock',
  'importActual',
  'importMock',
  'requireActual',
  'requireMock',
  'createMockFromModule',
  'genMockFromModule',
  'unstable_mockModule',
];

const WORDS: Record<Role, string[]> = {
  import: ['import'],
  export: ['export'],
  require: ['require'],
  typeof: ['typeof'],
  declare: ['declare'],
  operator: [
    'return',
    'case',
    'default',
    'delete',
    'do',
    'else',
    'in',
    'instanceof',
    'new',
    'throw',
    'void',
    'yield',
    'await',
    'break',
    'continue',
  ],
  control: ['if', 'while', 'for', 'with'],
  contextual: ['of'],
  effect: [
    '__dirname',
    '__filename',
    'eval',
    'Worker',
    'SharedWorker',
    'Bun',
    'Deno',
    'getBuiltinModule',
    '__non_webpack_require__',
  ],
  'effect-when-called': ['Function', 'cwd', 'chdir', 'importScripts', 'toMatchFileSnapshot', 'loadEnvFile', 'dlopen'],
  mock: MOCK_METHODS,
};

const LONGEST = 31;
const shapeOf = (first: number, length: number): number => first * (LONGEST + 1) + length;

/** Filed by first byte and length, so that most names are dismissed with one look and no string is made. */
const BY_SHAPE = Array.from({ length: shapeOf(128, 0) }, (): { bytes: Buffer; role: Role }[] => []);
for (const role of Object.keys(WORDS) as Role[]) {
  for (const word of WORDS[role])
    BY_SHAPE[shapeOf(word.charCodeAt(0), word.length)]?.push({ bytes: Buffer.from(word), role });
}

export function roleOf(bytes: Buffer, start: number, end: number): Role | undefined {
  const length = end - start;
  const candidates = length > LONGEST ? undefined : BY_SHAPE[shapeOf(bytes[start] ?? 0, length)];
  if (candidates === undefined || candidates.length === 0) return undefined;
  for (const candidate of candidates) {
    let index = 1;
    while (index < length && candidate.bytes[index] === bytes[start + index]) index++;
    if (index === length) return candidate.role;
  }
  return undefined;
}
