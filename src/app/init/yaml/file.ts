// Edits a YAML file by splicing its text, so that all else stays as it was written.
import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Document, Node, Pair, YAMLMap, YAMLSeq } from 'yaml';
import { canonicalJson } from '../../../util/canonical.js';
import { isRecord } from '../../../util/collections.js';
import { parseYaml } from '../../../util/formats/yaml.js';
import { blockItem, blockPairs, dataOf, flowPairs, flowText, valueText, Verbatim, type Style } from './write.js';

export type Place = readonly (string | number)[];

/** The edit would change more than it means to. The file is then as it was. */
export class CannotEdit extends Error {}

type Collection = YAMLMap | YAMLSeq;
type Splice = [start: number, end: number, text: string];

const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : '');
const rangeOf = (node: unknown): readonly number[] => (isNode(node) ? (node.range ?? []) : []);

export class YamlFile {
  private document: Document;
  private readonly style: Style;
  private readonly newline: string;

  constructor(private source: string) {
    this.document = parseDocument(source);
    this.newline = /\r?\n/.exec(source)?.[0] ?? '\n';
    const steps = { indent: [] as number[], listIndent: [] as number[] };
    const quotes = { QUOTE_SINGLE: 0, QUOTE_DOUBLE: 0 };
    visit(this.document, {
      Pair: (_, { key, value }) => {
        if (isCollection(value) && !value.flow)
          steps[isSeq(value) ? 'listIndent' : 'indent'].push(this.columnOf(value) - this.columnOf(key));
      },
      Scalar: (_, { type }) => {
        if (type === 'QUOTE_SINGLE' || type === 'QUOTE_DOUBLE') quotes[type]++;
      },
    });
    const indent = steps.indent.at(-1) || 2;
    const quote = quotes.QUOTE_SINGLE > quotes.QUOTE_DOUBLE ? "'" : '"';
    this.style = { indent, listIndent: steps.listIndent.at(-1) ?? indent, quote };
  }

  get text(): string {
    return this.source;
  }

  /** The value at `place` as it is written, to be put elsewhere. */
  verbatim(place: Place): Verbatim {
    const value = place.reduce((data, key) => (data as Record<string, unknown> | undefined)?.[key], this.data());
    const parent = this.document.getIn(place.slice(0, -1), true);
    const pair = isMap(parent) ? parent.items.find((item) => keyOf(item) === place.at(-1)) : undefined;
    if (!pair || !isMap(parent) || parent.flow) return new Verbatim(value, ` ${flowText(value, this.style)}`);
    const written = this.source.slice(this.afterColon(pair), this.endOf(pair)).replaceAll('\r\n', '\n');
    return new Verbatim(value, written.replace(new RegExp(`\\n {0,${this.columnOf(pair.key)}}`, 'g'), '\n'));
  }

  /** The same with the comment that ends its line, such as the version beside a pinned action. */
  commented(place: Place): Verbatim {
    const [{ value, source }, node] = [this.verbatim(place), this.document.getIn(place, true)];
    const comment = isScalar(node) ? /^[ \t]+#[^\r\n]*/.exec(this.source.slice(this.endOf(node)))?.[0] : undefined;
    return new Verbatim(
      value,
      /^ [*&]/.test(source) || !isScalar(node) ? ` ${flowText(value, this.style)}` : source + (comment ?? ''),
    );
  }

  /** It is written there, and not as an alias, and no alias can stand for it. */
  isList(place: Place): boolean {
    const node = this.document.getIn(place, true);
    return isSeq(node) && node.anchor === undefined;
  }

  /** A new key goes before the first of the keys `before`, or else last. */
  set(place: Place, key: string, value: unknown, before: readonly string[] = []): void {
    const map = this.mapAt(place);
    const pair = map.items.find((item) => keyOf(item) === key);
    const next = map.items.find((item) => before.includes(keyOf(item)));
    const column = this.columnOf(map.items[0]);
    const text = map.flow ? flowPairs({ [key]: value }, this.style) : blockPairs({ [key]: value }, this.style, column);
    const written = (): string =>
      map.flow ? ` ${flowText(value, this.style)}` : valueText(value, this.style, column, key.length);
    const splice: Splice = pair ? [this.afterColon(pair), this.endOf(pair), written()] : this.adding(map, text, next);
    this.apply(place, splice, (data) => Object.assign(data, { [key]: dataOf(value) }));
  }

  /** Puts other keys where one stood. */
  replace(place: Place, key: string, pairs: Record<string, unknown>): void {
    const map = this.mapAt(place);
    const pair = map.items.find((item) => keyOf(item) === key);
    const text = map.flow ? flowPairs(pairs, this.style) : blockPairs(pairs, this.style, this.columnOf(pair));
    this.apply(place, [this.startOf(pair), this.endOf(pair), text], (data) => {
      Reflect.deleteProperty(data, key);
      Object.assign(data, dataOf(pairs));
    });
  }

  /** At the end of the list, unless `index` says where. */
  insert(place: Place, item: unknown, index?: number): void {
    const list = this.collectionAt(place);
    const text = list.flow ? flowText(item, this.style) : blockItem(item, this.style, this.columnOf(list));
    this.apply(place, this.adding(list, text, list.items[index ?? list.items.length]), (data) => {
      if (Array.isArray(data)) data.splice(index ?? data.length, 0, dataOf(item));
    });
  }

  remove(place: Place, key: string | number): void {
    const parent = this.collectionAt(place);
    const items: unknown[] = parent.items;
    const at = typeof key === 'number' ? key : items.findIndex((item) => isPair(item) && keyOf(item) === key);
    if (at < 0) return;
    const [start, end] = [this.entryStart(parent, items[at]), this.endOf(items[at])];
    const next = at + 1 < items.length ? this.entryStart(parent, items[at + 1]) : undefined;
    let range = [at > 0 ? this.endOf(items[at - 1]) : start, at > 0 ? end : (next ?? end)];
    if (!parent.flow) {
      const [lineStart, lineEnd] = [this.lineStart(start), this.lineEnd(end)];
      const blanks = /^\s*\n/.exec(this.source.slice(lineEnd))?.[0].length ?? 0;
      // The first key of a list's item shares its line with the dash.
      if (/\S/.test(this.source.slice(lineStart, start)))
        range = [start, this.source.slice(end, next).includes('#') ? end : (next ?? end)];
      else if (at === 0 && blanks > 0) range = [lineStart, lineEnd + blanks];
      else range = [this.endBefore(lineStart, blanks > this.newline.length), lineEnd];
    }
    this.apply(place, [range[0] ?? start, range[1] ?? end, ''], (data) =>
      Array.isArray(data) ? data.splice(at, 1) : Reflect.deleteProperty(data, key),
    );
  }

  /** The end of the line before, or of the last that is not blank. */
  private endBefore(lineStart: number, skipsBlanks: boolean): number {
    const before = this.source.slice(0, lineStart);
    return skipsBlanks ? this.lineEnd(before.trimEnd().length) : before.replace(/\r?\n$/, '').length;
  }

  private data(): unknown {
    // Through JSON, so that what aliases share is changed in one place only.
    return JSON.parse(JSON.stringify(parseYaml(this.source)));
  }

  private collectionAt(place: Place): Collection {
    let node: unknown = this.document.contents;
    for (const key of place) if (isCollection(node)) node = node.get(key, true);
    if (isAlias(node)) throw new CannotEdit(`it stands behind the alias *${node.source}, which others may share`);
    if (this.document.errors.length > 0 || !isCollection(node))
      throw new CannotEdit(`${place.join('.')} is not written out in the file`);
    return node;
  }

  private mapAt(place: Place): YAMLMap {
    const node = this.collectionAt(place);
    if (!isMap(node)) throw new CannotEdit(`${place.join('.')} is no mapping`);
    return node;
  }

  /** Goes through only if the new text holds exactly the data that `change` makes of the old. */
  private apply(place: Place, [start, end, text]: Splice, change: (data: object) => unknown): void {
    const expected = this.data();
    const target = place.reduce((data, key) => (data as Record<string, unknown> | undefined)?.[key], expected);
    if (isRecord(target) || Array.isArray(target)) change(target);
    const edited = this.source.slice(0, start) + text.replaceAll('\n', this.newline) + this.source.slice(end);
    const document = parseDocument(edited);
    const isRight = (): boolean => {
      try {
        return canonicalJson(JSON.parse(JSON.stringify(parseYaml(edited)))) === canonicalJson(expected);
      } catch {
        return false;
      }
    };
    if (document.errors.length > 0 || !isRight()) {
      const anchor = place.map((_, at) => this.document.getIn(place.slice(0, at + 1), true) as Node | undefined);
      const name = anchor.findLast((node) => node?.anchor)?.anchor;
      const cause =
        name === undefined ? 'would change more than that' : `would change all that use its anchor &${name}`;
      throw new CannotEdit(`an edit of ${place.join('.')} ${cause}`);
    }
    [this.source, this.document] = [edited, document];
  }

  /** Comments above `next` stay with it. Entries that stand apart get a blank line between them too. */
  private adding(parent: Collection, text: string, next: unknown): Splice {
    const items: unknown[] = parent.items;
    const at = next === undefined ? items.length : items.indexOf(next);
    if (parent.flow || items.length === 0) {
      const place = at > 0 ? this.endOf(items[at - 1]) : this.startOf(next ?? parent) + Number(next === undefined);
      return [place, place, at > 0 ? `, ${text}` : next === undefined ? text : `${text}, `];
    }
    const first = this.entryStart(parent, items[0]);
    const margin = ' '.repeat(first - this.lineStart(first));
    const isLong = text.split('\n').length > 3;
    const isSpaced = items.slice(1).some((item, index) => {
      return /\n\s*\n/.test(this.source.slice(this.endOf(items[index]), this.entryStart(parent, item)));
    });
    // A lone job shows no habit, so the file's other keys tell.
    const isLone = items.length === 1 && isMap(parent) && /\n\s*\n\w/.test(this.source);
    const gap = isLong && (isSpaced || (isLone && text.split('\n').length > 6)) ? '\n' : '';
    if (at === 0 && /\S/.test(this.source.slice(this.lineStart(first), first)))
      return [first, first, `${text}\n${margin}`];
    if (at === 0) {
      const comments = /(^[ \t]*#.*\r?\n)*(?![^])/m.exec(this.source.slice(0, this.lineStart(first)))?.index ?? 0;
      return [comments, comments, `${margin}${text}\n${gap}`];
    }
    const end = this.lineEnd(this.endOf(items[at - 1]));
    // Comments that stand further in belong to the entry before.
    const inner = new RegExp(`^(\\s*\\n${margin} +#[^\\r\\n]*)*`).exec(this.source.slice(end))?.[0].length ?? 0;
    return [end + inner, end + inner, `\n${gap}${margin}${text}`];
  }

  private lineStart(offset: number): number {
    return Math.max(this.source.lastIndexOf('\n', offset - 1) + 1, Number(this.source.startsWith('\uFEFF')));
  }

  private lineEnd(offset: number): number {
    return offset + this.source.slice(offset).search(/\r?\n|$/);
  }

  private columnOf(node: unknown): number {
    return this.startOf(node) - this.lineStart(this.startOf(node));
  }

  private startOf(node: unknown): number {
    return rangeOf(isPair(node) ? node.key : node)[0] ?? 0;
  }

  /** With its dash, for an item of a list. */
  private entryStart(parent: Collection, item: unknown): number {
    if (isMap(parent) || parent.flow) return this.startOf(item);
    const dash = new RegExp(`\\n {${this.columnOf(parent)}}-(?=\\s)`, 'g');
    const last = [...this.source.slice(0, this.startOf(item) + 1).matchAll(dash)].at(-1);
    return last ? last.index + last[0].length - 1 : this.startOf(parent);
  }

  private afterColon({ key }: Pair): number {
    return this.source.indexOf(':', rangeOf(key)[1]) + 1;
  }

  /** After its last character: a node's own range takes in the line break and later comments. */
  private endOf(node: unknown): number {
    if (isPair(node)) {
      const [start, end] = rangeOf(node.value);
      return start === end ? this.afterColon(node) : this.endOf(node.value);
    }
    if (isCollection(node) && !node.flow) return this.endOf(node.items.at(-1));
    const before = this.source.slice(0, rangeOf(node)[1]);
    const isBlock = isScalar(node) && node.type?.startsWith('BLOCK') === true;
    return isBlock ? this.lineEnd(before.trimEnd().length) : before.trimEnd().length;
  }
}
