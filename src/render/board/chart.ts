import type { Week } from '../../core/ledger/figures.js';
import { netSaving } from '../../core/ledger/weeks.js';
import { markup, type Html } from '../html/markup.js';
import { minutes } from './minutes.js';

const HEIGHT = 100;
/** A few weeks would else be drawn as slabs. */
const LEAST_COLUMNS = 12;

const costOf = (week: Week): number => week.skipped - netSaving(week);

const LEGEND = markup`<p class="legend"><span><i class="run"></i>ran</span><span><i class="skip"></i>skipped</span><span><i class="cost"></i>planning, tracing and audits</span></p>`;

/** A column for each week: above the line, the minutes that checks would have taken; below it, Alibi's own. */
export function weeksChart(weeks: readonly Week[]): Html {
  const top = Math.max(...weeks.map(({ ran, skipped }) => ran + skipped));
  const bottom = Math.max(...weeks.map(costOf));
  if (top + bottom === 0) return markup``;
  const scaled = (seconds: number): number => Math.round((seconds / (top + bottom)) * HEIGHT * 10) / 10;
  const columns = Math.max(LEAST_COLUMNS, weeks.length);
  const column = (week: Week, at: number): Html => {
    const { start, ran, skipped } = week;
    const block = (name: string, from: number, seconds: number): Html =>
      markup`<rect class="${name}" x="${at}" y="${scaled(top - from)}" width="0.8" height="${scaled(seconds)}"/>`;
    const says = `ran ${minutes(ran)}, skipped ${minutes(skipped)}, net saved ${minutes(netSaving(week))} minutes`;
    return markup`<g><title>Week of ${start}: ${says}</title>${block('run', ran, ran)}${block('skip', ran + skipped, skipped)}${block('cost', 0, costOf(week))}</g>`;
  };
  const dates = weeks.length < LEAST_COLUMNS ? [weeks[0]] : [weeks[0], weeks.at(-1)];
  return markup`<figure>${LEGEND}<div class="plot">
<div class="scale" aria-hidden="true"><span>${minutes(top)}</span><span>${minutes(-bottom)}</span></div>
<svg role="img" aria-label="Minutes by week. The table has the figures." viewBox="0 0 ${columns} ${HEIGHT}" preserveAspectRatio="none">${weeks.map(column)}</svg>
<div class="axis" aria-hidden="true">${dates.map((week) => markup`<span>${week?.start}</span>`)}</div>
</div></figure>`;
}
