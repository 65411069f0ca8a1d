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
  /** It may be a keyword, or a name or a type, so a slash after it is ambiguous. */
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

export const WORDS: Record<Role, string[]> = {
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
    'extends',
    'in',
    'instanceof',
    'new',
    'throw',
    'break',
    'continue',
  ],
  control: ['if', 'while', 'for', 'with'],
  contextual: ['of', 'void', 'yield', 'await'],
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
