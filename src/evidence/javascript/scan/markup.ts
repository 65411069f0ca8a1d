// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.
import { lineCounter } from '../../../core/text.js';
import type { Dialect } from '../files.js';
import type { Import } from './scan-result.js';
import { isRemote, scanStyles } from './styles.js';

export interface Embedded {
  /** The file's scripts with all else blanked out, so that lines keep their numbers. */
  script: string;
  dialect: Dialect;
  imports: Import[];
}

const BLOCK = /<!--[^]*?-->|<(script|style)(?=[\s>])((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>([^]*?)<\/\1\s*>)/dgi;
const FRONTMATTER = /^\s*---\r?\n([^]*?)\n---/d;
const MDX_MODULE = /^(```+|~~~+)[^]*?^\1|^((?:import|export)\s[^]*?)(?=\r?\n\s*\n|(?![^]))/dgm;
const FILE_ATTRIBUTE = /(?<![:\w@-])(?:src|href|poster|xlink:href)\s*=\s*["']([^"'{}\n]+)["']/g;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;

function scriptRanges(text: string, extension: string): [number, number][] {
  if (extension === '.mdx')
    return [...text.matchAll(MDX_MODULE)].flatMap((match) => (match.indices?.[2] ? [match.indices[2]] : []));
  const frontmatter = extension === '.astro' ? FRONTMATTER.exec(text)?.indices?.[1] : undefined;
  const blocks = [...text.matchAll(BLOCK)].flatMap((match) => {
    const isData = /\btype\s*=\s*["']?(?!module|(text|application)\/(java|type)script|text\/babel)\w/.test(
      match[2] ?? '',
    );
    const range = match[1]?.toLowerCase() === 'script' && !isData ? match.indices?.[3] : undefined;
    return range && range[0] >= (frontmatter?.[1] ?? 0) ? [range] : [];
  });
  return frontmatter ? [frontmatter, ...blocks] : blocks;
}

const linesOf = (text: string): string => text.replace(/[^\n]+/g, '');

/** Markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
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

export function splitMarkup(text: string, extension: string): Embedded {
  const between = extension === '.mdx' || extension === '.html' ? linesOf : inlineLoads;
  let script = '';
  let end = 0;
  for (const [from, to] of scriptRanges(text, extension)) {
    script += `${between(text.slice(end, from))}${text.slice(from, to)}`;
    end = to;
  }
  script += between(text.slice(end));

  const lineAt = lineCounter(text);
  const styles = [...text.matchAll(BLOCK)].flatMap((match) => {
    if (match[1]?.toLowerCase() !== 'style') return [];
    const first = lineAt(match.indices?.[3]?.[0] ?? 0);
    return scanStyles(match[3] ?? '').map((found) => ({ ...found, line: found.line + first - 1 }));
  });
  const files = [...text.matchAll(FILE_ATTRIBUTE)]
    .filter(([, specifier = '']) => !isRemote(specifier))
    .map((match): Import => ({ specifier: match[1] ?? '', line: lineAt(match.index), kind: 'asset' }));
  const language = /<script\s[^]*?\blang\s*=\s*["']?(tsx|ts|typescript)\b/.exec(text)?.[1];
  const dialect = language === 'tsx' ? 'tsx' : language !== undefined || extension === '.astro' ? 'ts' : 'js';
  return { script, dialect, imports: [...styles, ...files] };
}
