// Babel's syntax tree, cut down to what decides how the file runs.
import type { Comment, File, Node } from '@babel/types';
import { mayBeObeyed } from '../../../edits/comments.js';
import type { SyntaxNode, Version } from '../../../edits/syntax.js';
import type { Dialect } from '../files.js';
import { isNode, lineOf, parseScript } from '../syntax/parse.js';
import { isErased, isTypeField, typeNamesOf, withoutCasts } from './types.js';

const LAYOUT_FIELDS = new Set(['type', 'start', 'end', 'loc', 'range', 'extra']);
const MODULE_SYNTAX = /^(Import|Export|TSImportEquals|TSExportAssignment)/;

/** Compilers differ on spaces at the end of a line of JSX text. All of them drop indentation and outer line breaks. */
function jsxText(written: string): string {
  return written.replace(/\r?\n[ \t\r\n]*/g, '\n').replace(/^\n|\n$/g, '');
}

/** How many of the offsets lie before each of the places, which are in rising order. */
function ranks(offsets: number[], places: readonly number[]): number[] {
  offsets.sort((a, b) => a - b);
  let rank = 0;
  return places.map((place) => {
    while ((offsets[rank] ?? Infinity) < place) rank++;
    return rank;
  });
}

/** What stands for a node that is compared elsewhere: nodes of it that still count, and words. */
export type Cut = (node: Node) => (Node | string)[] | undefined;

const flatten = (tree: SyntaxNode | string): unknown =>
  typeof tree === 'string' ? tree : [tree.type, ...tree.children.map(flatten)];

export class Reduction {
  /** Where the nodes that are kept begin and end. */
  private edges: number[] = [];
  private cut: Cut | undefined;
  private readonly typeNames: Set<string>;

  constructor(
    private readonly text: string,
    private readonly file: File,
    private readonly erases: boolean,
  ) {
    this.typeNames = new Set(file.program.body.flatMap(typeNamesOf));
  }

  private written({ start, end }: Node): string {
    return this.text.slice(start ?? 0, end ?? 0);
  }

  private isDropped(node: Node): boolean {
    if (node.type === 'JSXText') return jsxText(this.written(node)) === '';
    if (node.type === 'JSXExpressionContainer') return node.expression.type === 'JSXEmptyExpression';
    return node.type === 'EmptyStatement' || (this.erases && isErased(node));
  }

  /** What a compiler asks of a node, and its fields do not show once types are gone. */
  private traitOf(node: Node): boolean | undefined {
    switch (node.type) {
      case 'Program':
        return node.body.some(({ type }) => MODULE_SYNTAX.test(type));
      case 'ExportSpecifier':
        return this.typeNames.has(node.local.name);
      case 'ExportDefaultDeclaration':
        return node.declaration.type === 'Identifier' && this.typeNames.has(node.declaration.name);
      default:
        return undefined;
    }
  }

  /** `import 'a'`, `import {} from 'a'` and `import { type A } from 'a'` are each dropped under other settings. */
  private emptyForm(node: Node): string[] {
    if (node.type !== 'ImportDeclaration' && node.type !== 'ExportNamedDeclaration') return [];
    const specifiers: Node[] = node.specifiers;
    if (!node.source || !specifiers.every((each) => this.isDropped(each))) return [];
    return [specifiers.length > 0 ? 'types' : String(/^import\s*["']/.test(this.written(node)))];
  }

  private valueOf(value: unknown): SyntaxNode | string {
    return isNode(value) ? this.reduce(value) : JSON.stringify(value);
  }

  private reduce(given: Node): SyntaxNode {
    const node = this.erases ? withoutCasts(given) : given;
    const [type, line] = [node.type, lineOf(node)];
    // A cast can decide whether a member of an enum is a constant.
    if (type === 'TSEnumDeclaration' && this.erases) return new Reduction(this.text, this.file, false).reduce(node);
    if (type === 'JSXText') return { type, line, children: [jsxText(this.written(node))] };
    if (type !== 'Program') this.edges.push(node.start ?? 0, (node.end ?? 0) - 1);
    const standIn = this.cut?.(node);
    if (standIn) return { type, line, children: standIn.map((each) => this.valueOf(each)) };
    const children: SyntaxNode['children'] = this.emptyForm(node);
    if (this.traitOf(node)) children.push('marked');
    for (const field of Object.keys(node).sort()) {
      const value: unknown = node[field as keyof Node];
      if (value === undefined || value === null || value === false || LAYOUT_FIELDS.has(field)) continue;
      if (this.erases && isTypeField(node, field)) continue;
      if (!Array.isArray(value)) children.push(field, this.valueOf(value));
      else {
        const items = value.filter((item) => !isNode(item) || !this.isDropped(item));
        children.push({ type: field, line, children: items.map((item) => this.valueOf(item)) });
      }
    }
    return { type, line, children };
  }

  /** A word before a literal may name its language, for a compiler's plugin. */
  private isDirective({ type, value, end = 0 }: Comment): boolean {
    const tagsLiteral = type === 'CommentBlock' && /^[ \t]*[`'"{]/.test(this.text.slice(end, end + 9));
    return mayBeObeyed(value) || (tagsLiteral && /^[\s*]*\S+\s*$/.test(value));
  }

  directives(): Comment[] {
    return (this.file.comments ?? []).filter((comment) => this.isDirective(comment));
  }

  /** Equal for two parts of files only if they are the same code. */
  digest(parts: readonly (Node | string)[], directives: readonly Comment[], cut: Cut): string {
    [this.edges, this.cut] = [[], cut];
    const children = parts.map((part) => this.valueOf(part));
    return JSON.stringify(flatten(this.withDirectives({ type: 'parts', line: 1, children }, directives)));
  }

  tree(): SyntaxNode {
    return this.withDirectives(this.reduce(this.file.program), this.directives());
  }

  /** A directive acts on the code beside it, so its place among the nodes counts too. */
  private withDirectives(program: SyntaxNode, directives: readonly Comment[]): SyntaxNode {
    const places = ranks(
      this.edges,
      directives.map(({ start = 0 }) => start),
    );
    const children = directives.map(({ value }, index) => `${places[index]} ${value.replace(/\s+/g, ' ').trim()}`);
    return { type: 'File', line: 1, children: [program, { type: 'directives', line: 1, children }] };
  }
}

/** Undefined, or an error, for a script with any fault of syntax. */
export function parseStrictly(text: string, dialect: Dialect): File | undefined {
  const file = parseScript(text, dialect);
  const { errors } = file as File & { errors: { reasonCode: string }[] };
  return errors.some(({ reasonCode }) => reasonCode !== 'UnsupportedParameterDecorator') ? undefined : file;
}

export function versionOf(text: string, dialect: Dialect): Version | undefined {
  const file = parseStrictly(text, dialect);
  if (!file) return undefined;
  const typed = (): SyntaxNode => new Reduction(text, file, false).tree();
  if (dialect === 'js') return { code: typed() };
  const whole = text.includes('@') ? typed() : undefined;
  // Beside a decorator, a compiler may write out the types as metadata.
  if (whole && hasDecorator(whole)) return { code: whole };
  return { code: new Reduction(text, file, true).tree(), typed: () => whole ?? typed() };
}

export function hasDecorator({ type, children }: SyntaxNode): boolean {
  return type === 'Decorator' || children.some((child) => typeof child === 'object' && hasDecorator(child));
}
