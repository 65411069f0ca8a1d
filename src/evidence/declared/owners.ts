// CODEOWNERS, as GitHub reads it.
import ignore, { type Ignore } from 'ignore';
import { groupBy } from '../../util/collections.js';
import type { Rule } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import type { Tree } from '../../git/tree.js';
import type { Gap } from '../graph/kinds.js';

/** In the order that GitHub looks. It uses the first that exists, and no other. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub does not load a file of this size. */
export const MAX_CODEOWNERS_BYTES = 3 * 2 ** 20;
export const MAX_CODEOWNERS_PATTERN = 4096;
/** `ignore` backtracks over each `**` of a pattern. */
export const MAX_CODEOWNERS_GLOBSTARS = 4;

const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
/** Negation, ranges and an escaped `#` at the start work in .gitignore, and are errors here. */
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;
/** A pattern that begins with `./`, or has `\` between folders, is valid and names no file. */
const MISTYPED = /^\.\/|^[^\s\\]*\\\w/;

interface OwnerRule {
  pattern: string;
  /** Made on first use, since most lines of a large file meet no path. */
  matcher?: Ignore;
  owners: string[];
  line: number;
  /** A name that every matching path holds, if there is one. */
  landmark?: string;
}

export interface Ownership {
  gaps: Gap[];
  warnings: string[];
  /** The last matching line wins, even with no owner. */
  ownersOf: (path: string) => string[];
}

/** As in .gitignore, except that `docs/*` stops at the folder's own files. */
function matcherOf(pattern: string): Ignore {
  const rules = pattern.endsWith('/*') ? [pattern, `!${pattern}/`] : [pattern === '/' ? '*' : pattern];
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(rules);
}

/** Undefined for a line that GitHub skips as invalid. */
function ruleOf(text: string, line: number): OwnerRule | undefined {
  const [pattern = ''] = /^(?:\\.|\S)*/.exec(text.slice(0, MAX_CODEOWNERS_PATTERN)) ?? [];
  const owners = text.slice(pattern.length).replace(/#.*/s, '').match(/\S+/g) ?? [];
  if (UNSUPPORTED.test(pattern) || !owners.every((owner) => OWNER.test(owner))) return undefined;
  const landmark = pattern.split('/').findLast((segment) => /^[^*?\\]+$/.test(segment));
  return { pattern: pattern.replace(/\/+/g, '/').replace(/(?<=^|\/)(\*\*\/)+/g, '**/'), owners, line, landmark };
}

function finderOf(rules: readonly OwnerRule[]): Ownership['ownersOf'] {
  const byLandmark = groupBy(rules, ({ landmark }) => landmark);
  return (path) => {
    const matches = (rule: OwnerRule): boolean => (rule.matcher ??= matcherOf(rule.pattern)).ignores(path);
    const matching = [undefined, ...path.split('/')].flatMap((name) => byLandmark.get(name)?.findLast(matches) ?? []);
    return matching.sort((a, b) => b.line - a.line)[0]?.owners ?? [];
  };
}

/** Rules that ask for owners cannot be judged, so everything runs. */
function unknownOwners(path: string, why: string): Ownership {
  const detail = `${path} ${why}, so the owners of the change are unknown.`;
  const gap: Gap = { code: 'owners-unknown', path, detail, fix: 'Mend the file, or take `owners` out of the rules.' };
  return { ownersOf: () => [], gaps: [gap], warnings: [] };
}

function ownerWarnings(location: string, rules: readonly OwnerRule[], policy: readonly Rule[]): string[] {
  const known = new Set(rules.flatMap(({ owners }) => owners.map((owner) => owner.toLowerCase())));
  return policy.flatMap(({ id, when }) => {
    const strangers = (when.owners ?? []).filter((owner) => !known.has(owner.toLowerCase()));
    return strangers.length > 0 ? `The rule ${id} names ${listOf(strangers)}, to whom ${location} gives nothing.` : [];
  });
}

/** Reads the tree's CODEOWNERS file for the rules of a policy. */
export function codeOwners(tree: Tree, policy: readonly Rule[] = []): Ownership {
  const location = LOCATIONS.find((path) => tree.has(path));
  if (location === undefined)
    return { ownersOf: () => [], gaps: [], warnings: ['A rule asks for owners, and the base has no CODEOWNERS file.'] };
  const { path } = tree.follow(location);
  if (!tree.isFile(path)) return unknownOwners(location, 'is a link to no file of the repository');
  if (tree.bytes(path).length >= MAX_CODEOWNERS_BYTES)
    return unknownOwners(location, 'is too large for GitHub to load');
  const text = tree.text(path);
  if (text.includes('\0')) return unknownOwners(location, 'holds NUL characters');

  const rules: OwnerRule[] = [];
  const skipped: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const rule = ruleOf(line.trimStart(), index + 1);
    if (rule) rules.push(rule);
    if (!rule || MISTYPED.test(line.trimStart())) skipped.push(String(index + 1));
  }
  const complex = rules.find(
    ({ pattern }) => (pattern.match(/(?<=^|\/)\*{2,}(?=\/|$)/g)?.length ?? 0) > MAX_CODEOWNERS_GLOBSTARS,
  );
  if (complex)
    return unknownOwners(location, `has more than ${MAX_CODEOWNERS_GLOBSTARS} \`**\` at line ${complex.line}`);
  const warnings = ownerWarnings(location, rules, policy);
  if (skipped.length > 0)
    warnings.unshift(`${location} has lines that match nothing, as on GitHub: ${listOf(skipped)}. Check their syntax.`);
  return { ownersOf: finderOf(rules), gaps: [], warnings };
}
