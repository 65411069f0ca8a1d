// Where markup holds scripts and styles. Each search goes on from where the last one ended, so the time is linear.

export interface Block {
  tag: 'script' | 'style';
  attributes: ReadonlyMap<string, string>;
  /** The offsets of its content. */
  from: number;
  to: number;
}

/** Right after a quote, the mark of a comment is a string in a template's expression. */
const OPENING = /(?<!["'`])<!--|<([a-z][^\s/<>]*)/gi;
const COMMENT_END = /--!?>/g;
/** Where a `<` was an operator, the next tag ends what looked like one. */
const ATTRIBUTE = /[\s/]*(?:([^\s/<>][^\s/<>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?)?/y;
const CLOSING = { script: /<\/script(?=[\s/>])/gi, style: /<\/style(?=[\s/>])/gi };
const FRONTMATTER_END = /\n[ \t]*---/g;
const FENCE = /^\s*(`{3,}(?!`)(?=[^`]*$)|~{3,})/;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** `end` is the offset of the tag's `>`, or of what cut it short. */
function attributesAt(text: string, offset: number): { attributes: Map<string, string>; end: number } {
  const attributes = new Map<string, string>();
  for (let end = offset; ;) {
    const [written = '', name, ...forms] = matchAt(ATTRIBUTE, text, end) ?? [];
    end += written.length;
    if (name === undefined) return { attributes, end };
    if (!attributes.has(name.toLowerCase())) attributes.set(name.toLowerCase(), forms.join(''));
  }
}

/** The `script` and `style` elements after `start`. One that is never closed takes the rest of the file. */
export function elementBlocks(text: string, start: number): Block[] {
  const blocks: Block[] = [];
  let at = start;
  for (let opening; (opening = matchAt(OPENING, text, at));) {
    const tag = opening[1]?.toLowerCase();
    if (tag === undefined) {
      // `<!-->` is a whole comment.
      const end = matchAt(COMMENT_END, text, opening.index + 2);
      if (!end) break;
      at = end.index;
      continue;
    }
    const { attributes, end } = attributesAt(text, opening.index + opening[0].length);
    at = end;
    if ((tag !== 'script' && tag !== 'style') || text[end] !== '>') continue;
    const from = end + 1;
    at = text[end - 1] === '/' ? from : (matchAt(CLOSING[tag], text, from)?.index ?? text.length);
    blocks.push({ tag, attributes, from, to: at });
  }
  return blocks;
}

function scriptBlock(from: number, to: number): Block {
  return { tag: 'script', attributes: new Map(), from, to };
}

/** An Astro component's frontmatter, which only comments may precede, and its elements. */
export function astroBlocks(text: string): Block[] {
  const fence = text.search(/^[ \t]*---/m);
  const lead = text.slice(0, Math.max(fence, 0)).trim();
  if (fence < 0 || (lead !== '' && !lead.endsWith('-->'))) return elementBlocks(text, 0);
  const from = text.indexOf('---', fence) + 3;
  const to = matchAt(FRONTMATTER_END, text, from)?.index ?? text.length;
  return [scriptBlock(from, to), ...elementBlocks(text, to)];
}

/** The paragraphs of an MDX page that begin with `import` or `export`, outside of fenced code. */
export function mdxBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let fence: string | undefined;
  let open: Block | undefined;
  let from = 0;
  for (const line of text.split('\n')) {
    if (fence !== undefined) {
      if (line.trimStart().startsWith(fence)) fence = undefined;
    } else if (open && line.trim() !== '') open.to = from + line.length;
    else {
      fence = FENCE.exec(line)?.[1];
      open = /^(import|export)\s/.test(line) ? scriptBlock(from, from + line.length) : undefined;
      if (open) blocks.push(open);
    }
    from += line.length + 1;
  }
  return blocks;
}
