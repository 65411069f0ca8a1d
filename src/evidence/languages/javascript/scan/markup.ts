// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.
import { lineCounter } from '../../../../util/text.js';
import { COMPONENT_EXTENSIONS, type Dialect } from '../files.js';
import { astroBlocks, elementBlocks, mdxBlocks, type Block } from './blocks.js';
import type { Import } from './scan-result.js';
import { isRemote, scanStyles } from './styles.js';

export interface Embedded {
  /** The file's scripts with all else blanked out, so that lines keep their numbers. */
  script: string;
  dialect: Dialect;
  imports: Import[];
}

const SCRIPT_TYPE = /^\s*($|module|[jt]sx?\b|(text|application)\/(x-)?((java|type|ecma)script|babel|[jt]sx?\b))/i;
const FILE_ATTRIBUTE =
  /(?<![:\w@-])(src|srcset|href|poster|xlink:href)\s*=\s*(?:"([^"{}]+)"|'([^'{}]+)'|([\w./@~-]+)(?=[\s>]))/gi;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;

function blocksOf(text: string, extension: string): Block[] {
  if (extension === '.mdx') return mdxBlocks(text);
  return extension === '.astro' ? astroBlocks(text) : elementBlocks(text, 0);
}

function linesOf(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** A component's markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
function inlineLoads(markup: string): string {
  let script = '';
  let end = 0;
  for (const match of markup.matchAll(INLINE_LOAD)) {
    const argument = match[1] === undefined ? 'computed' : JSON.stringify(match[1]);
    script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
    end = match.index;
  }
  return script + linesOf(markup.slice(end));
}

function joinScripts(text: string, scripts: readonly Block[], extension: string): string {
  const between = COMPONENT_EXTENSIONS.includes(extension) ? inlineLoads : linesOf;
  const parts = [between(text.slice(0, scripts[0]?.from))];
  for (const [index, { attributes, from, to }] of scripts.entries()) {
    const source = extension === '.vue' ? (attributes.get('src') ?? '') : '';
    const code = isRemote(source) ? text.slice(from, to) : `import ${JSON.stringify(source)};${text.slice(from, to)}`;
    const after = between(text.slice(to, scripts[index + 1]?.from));
    // A comment on a script's last line must not take in what follows, even at the cost of a line's number.
    const endsInComment = code.includes('//', code.lastIndexOf('\n') + 1);
    parts.push(code, endsInComment ? `\n;${after.replace('\n', '')}` : `;${after}`);
  }
  return parts.join('');
}

function dialectOf(scripts: readonly Block[], extension: string): Dialect {
  const languages = scripts.map(({ attributes }) => `${attributes.get('lang')} ${attributes.get('type')}`).join(' ');
  if (/\btsx\b/.test(languages)) return 'tsx';
  return extension === '.astro' || /\b(ts|typescript)\b/.test(languages) ? 'ts' : 'js';
}

function styleImports(text: string, blocks: readonly Block[]): Import[] {
  const lineAt = lineCounter(text);
  return blocks.flatMap(({ tag, attributes, from, to }): Import[] => {
    if (tag !== 'style') return [];
    const [line, source = ''] = [lineAt(from), attributes.get('src')];
    const inner = scanStyles(text.slice(from, to)).map((found) => ({ ...found, line: found.line + line - 1 }));
    return isRemote(source) ? inner : [{ specifier: source, line, kind: 'style' }, ...inner];
  });
}

function attributeFiles(text: string): Import[] {
  const lineAt = lineCounter(text);
  return [...text.matchAll(FILE_ATTRIBUTE)].flatMap((match) => {
    const value = match.slice(2).join('').trim();
    const isSet = match[1]?.toLowerCase() === 'srcset';
    const files = isSet ? value.split(',').map((item) => item.trim().replace(/\s.*/s, '')) : [value];
    return files
      .filter((specifier) => !isRemote(specifier) && !specifier.includes('\n'))
      .map((specifier): Import => ({ specifier, line: lineAt(match.index), kind: 'asset' }));
  });
}

/** A page's prose may only be showing such a call, so it counts where the file exists. */
function pageLoads(text: string): Import[] {
  const lineAt = lineCounter(text);
  return [...text.matchAll(INLINE_LOAD)].flatMap(({ 1: specifier, index }): Import[] =>
    specifier?.startsWith('.') ? [{ specifier, line: lineAt(index), kind: 'asset' }] : [],
  );
}

export function splitMarkup(text: string, extension: string): Embedded {
  const blocks = blocksOf(text, extension);
  const scripts = blocks.filter(
    ({ tag, attributes }) => tag === 'script' && SCRIPT_TYPE.test(attributes.get('type') ?? ''),
  );
  return {
    script: joinScripts(text, scripts, extension),
    dialect: dialectOf(scripts, extension),
    imports: [...styleImports(text, blocks), ...attributeFiles(text), ...(extension === '.mdx' ? pageLoads(text) : [])],
  };
}
