import type { z } from 'zod';
import { isRecord } from '../collections.js';
import type { Parsed } from './parsed.js';
import { suggest } from '../words.js';

/** One error in a document, and the keys that lead to it. */
export interface KeyError {
  path: (string | number)[];
  message: string;
}

export function formatKeyPath(path: KeyError['path']): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

const TYPE_WORDS: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
  string: 'text',
};

function describeValue(value: unknown): string {
  if (value === null) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'a mapping' : JSON.stringify(value).slice(0, 60);
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'this key is required. Add it.';
  switch (issue.code) {
    case 'unrecognized_keys': {
      // A record whose keys are an enum raises this too, and has no shape.
      const { shape } = issue.inst as Partial<z.ZodObject>;
      return `unknown key. ${shape ? suggest(issue.keys[0] ?? '', Object.keys(shape)) : 'Remove it.'}`;
    }
    case 'invalid_value': {
      const known = issue.values.map(String);
      if (known.length === 1) return `expected ${describeValue(issue.values[0])}, found ${describeValue(issue.input)}.`;
      return `unknown value ${describeValue(issue.input)}. ${suggest(typeof issue.input === 'string' ? issue.input : '', known)}`;
    }
    case 'invalid_type':
      return `expected ${TYPE_WORDS[issue.expected] ?? issue.expected}, found ${describeValue(issue.input)}.`;
    case 'too_small':
      return issue.origin === 'number'
        ? `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}.`
        : 'must not be empty.';
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}.`;
    default:
      return undefined;
  }
}

function toKeyError(issue: z.core.$ZodIssue, parent: PropertyKey[] = []): KeyError {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    // The branch whose type fits the value holds the error that the user means to hear about.
    const errors = issue.errors.flatMap((branch) => branch.slice(0, 1));
    const fitting = errors.find((error) => error.code !== 'invalid_type' || error.path.length > 0) ?? errors.at(-1);
    if (fitting) return toKeyError(fitting, path);
  }
  if (issue.code === 'unrecognized_keys') path.push(...issue.keys.slice(0, 1));
  const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}

/** The value, or its most telling error. A misspelt key comes first, since it explains a missing one. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  context?: z.core.ParseContext<z.core.$ZodIssue>,
): Parsed<T, KeyError> {
  const result = schema.safeParse(value, { ...context, error: describeIssue });
  if (result.success) return { value: result.data };
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  return { error: issue ? toKeyError(issue) : { path: [], message: 'is not valid.' } };
}
