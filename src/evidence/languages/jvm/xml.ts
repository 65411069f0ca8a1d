// pom.xml as a tree of elements.
import { SaxesParser } from 'saxes';
import type { Parsed } from '../../../util/formats/parsed.js';
import { xmlEncoding } from '../../../util/formats/encoding.js';
import { decodeText } from '../../../util/text.js';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

export const MAX_POM_CHARACTERS = 8 * 2 ** 20;
export const MAX_POM_DEPTH = 200;

/** They describe the project, and change how nothing is built. */
export const LABELS = new Set(
  'name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement'.split(
    ' ',
  ),
);

/** An error follows the file's path in a sentence. */
export function parsePom(bytes: Buffer): Parsed<Element> {
  const encoding = xmlEncoding(bytes);
  if (encoding.error !== undefined) return encoding;
  const text = decodeText(bytes, encoding.value);
  if (text.length > MAX_POM_CHARACTERS) return { error: `is larger than ${MAX_POM_CHARACTERS / 2 ** 20} MiB` };
  const document: Element = { name: '', attributes: {}, text: '', children: [] };
  const open = [document];
  const parser = new SaxesParser();
  const addText = (content: string): void => {
    const current = open.at(-1);
    if (current) current.text += content.trim();
  };
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, text: '', children: [] };
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_POM_DEPTH) throw new RangeError(`nests more than ${MAX_POM_DEPTH} deep`);
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new RangeError('declares XML entities, which are not expanded');
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    // Maven knows HTML's entities, which only ever stand in names and descriptions.
    parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, '&amp;$1')).close();
  } catch (error) {
    return { error: error instanceof RangeError ? error.message : `is not well-formed XML, at line ${parser.line}` };
  }
  const project = document.children.find(({ name }) => name === 'project');
  return project ? { value: project } : { error: 'holds no project' };
}

/** The elements at a path of names below `element`. */
export function select(element: Element, ...names: string[]): Element[] {
  return names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );
}

export function textAt(element: Element, ...names: string[]): string | undefined {
  return select(element, ...names)[0]?.text;
}
