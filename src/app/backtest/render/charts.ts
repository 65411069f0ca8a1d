import { isPlanned, type Outcome } from '../outcome.js';
import type { TypeTotal } from '../totals.js';
import { isSufficient } from '../../../core/plan/plan.js';
import { clip, plural } from '../../../util/words.js';
import { count, shortId } from '../../../render/phrases.js';
import { markup, type Html } from '../../../render/html/markup.js';
import { dayOf, share } from './phrases.js';

const HEIGHT = 100;
const MARK = 6;
/** With more columns than this, gaps would be thinner than a pixel. */
const MOST_SPACED = 250;

/** Decoration for a figure that stands beside it. */
export function meter(part: number, whole: number): Html {
  return markup`<span class="meter" aria-hidden="true"><span style="width:${share(part, whole)}"></span></span>`;
}

function column(commit: Outcome, { type }: TypeTotal, x: number, width: number): Html | undefined {
  const skips = isPlanned(commit) ? commit.types[type] : undefined;
  if (!isPlanned(commit) || !skips) return undefined;
  const block = (name: string, height: number): Html =>
    markup`<rect class="${name}" x="${x}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`;
  const [says, blocks] = isSufficient(commit.state)
    ? [
        `${count(skips.skipped)} of ${count(skips.available)} skipped`,
        [block('run', HEIGHT), block('skip', Math.round((HEIGHT * skips.skipped) / skips.available))],
      ]
    : ['full plan', [block('full', HEIGHT), block('mark', MARK)]];
  return markup`<g><title>${shortId(commit.sha)} ${clip(commit.subject, 80)}: ${says}</title>${blocks}</g>`;
}

/** A column for each commit, oldest first, as high as the share of one type's checks that it skips. */
export function timeline(commits: readonly Outcome[], total: TypeTotal): Html {
  const inOrder = commits.toReversed();
  const width = commits.length > MOST_SPACED ? 1 : 0.8;
  const label = `${share(total.skipped, total.available)} of ${total.type} checks skipped over ${plural(commits.length, 'commit')}. The table of every commit has the figures.`;
  return markup`<figure><figcaption>${total.type}</figcaption><div class="plot">
<div class="scale" aria-hidden="true"><span>100%</span><span>0%</span></div>
<svg role="img" aria-label="${label}" viewBox="0 0 ${commits.length} ${HEIGHT}" preserveAspectRatio="none">${inOrder.map((commit, x) => column(commit, total, x, width))}</svg>
<div class="axis" aria-hidden="true">${[inOrder[0], commits[0]].map((commit) => commit && markup`<span>${dayOf(commit)}</span>`)}</div>
</div></figure>`;
}

export const LEGEND = markup`<p class="legend"><span><i class="skip"></i>skipped</span><span><i class="run"></i>selected</span><span><i class="full"></i>full plan</span></p>`;
