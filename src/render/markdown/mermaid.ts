import { ensure } from '../../util/collections.js';
import type { SelectedCheck } from '../../core/plan/plan.js';
import { plural } from '../../util/words.js';
import { plainText } from '../escape.js';
import { blocks, fenced } from './blocks.js';

const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;

/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text: string): string {
  const plain = plainText(text);
  const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
  return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}

/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
export function chainGraph(selected: readonly SelectedCheck[]): string {
  const ids = new Map<string, string>();
  const node = (key: string, shape: (text: string) => string, text: string): string =>
    ids.get(key) ?? ensure(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
  const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
  const lines = reached
    .toSorted((a, b) => Number(!a.path) - Number(!b.path))
    .slice(0, MOST_CHECKS)
    .map(({ id, chain = [] }) => {
      const from = chain[0]?.node ?? '';
      return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
  const rest = reached.length - lines.length;
  return blocks([
    lines.length > 0 && fenced('mermaid', ['flowchart LR', ...lines]),
    rest > 0 && `The graph leaves out ${plural(rest, 'more check')}.`,
  ]);
}
