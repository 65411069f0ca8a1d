import { isPlanned, type Outcome } from '../outcome.js';
import type { Backtest, CauseTotal, Group, Totals } from '../totals.js';
import { plural } from '../../../util/words.js';
import { describeCause as describeRoute, REMEDIES } from '../../../render/causes.js';
import { markup, prose, type Html } from '../../../render/html/markup.js';
import { page, table, tile } from '../../../render/html/page.js';
import { count, duration, shortId } from '../../../render/phrases.js';
import { LEGEND, meter, timeline } from './charts.js';
import {
  causeCount,
  CAVEAT,
  dayOf,
  describeCause,
  footprintPart,
  footprintVerdict,
  fullPlans,
  largeCauseCount,
  largeCauseTitle,
  largePlans,
  period,
  share,
  sourceVerdict,
  timeSaved,
  unclassedNote,
  unreadNotes,
} from './phrases.js';

const MOST_TILES = 2;
const MOST_LARGE_CAUSES = 10;

const heading = (text: string): Html => markup`<th scope="col">${text}</th>`;
const wordsHeading = (text: string): Html => markup`<th scope="col" class="words">${text}</th>`;

function tiles({ source, large, full, commits, estimate, footprintEstimate }: Totals): Html {
  return markup`<dl class="tiles">${source.types
    .slice(0, MOST_TILES)
    .map(({ type, medianShare, meanShare }) =>
      tile(`${type} skipped`, share(medianShare), `in the median source commit; mean ${share(meanShare)}`),
    )}${footprintEstimate?.source.types.slice(0, 1).map(({ type, medianShare, meanShare }) => tile(`${type} skipped with footprints`, share(medianShare), `an estimate; mean ${share(meanShare)}`))}${tile('large plans', count(large), `of ${plural(commits, 'commit')}`)}${tile('full plans', count(full), `of ${plural(commits, 'commit')}`)}${
    estimate && tile('estimated time saved', duration(estimate.savedSeconds), `of ${duration(estimate.totalSeconds)}`)
  }</dl>`;
}

function byType(name: string, { types }: Group): Html {
  const rows = types.map(
    ({ type, skipped, available, medianShare, meanShare }) => markup`<tr><th scope="row">${type}</th>
<td>${count(skipped)}</td><td>${count(available)}</td><td>${share(medianShare)}</td><td>${share(meanShare)}</td>
<td class="wide">${meter(meanShare, 1)}</td></tr>`,
  );
  const headings = [...['Type', 'Skipped', 'Of', 'Median commit', 'Mean'].map(heading), markup`<td></td>`];
  return rows.length > 0 ? table(name, headings, rows) : markup`<p>No checks were found.</p>`;
}

function byClass(totals: Totals): Html {
  const types = totals.types.map(({ type }) => type);
  const rows = totals.classes.map((group) => {
    const cells = types.map((type) => {
      const row = group.types.find((candidate) => candidate.type === type);
      return markup`<td>${row ? [share(row.skipped, row.available), meter(row.skipped, row.available)] : '–'}</td>`;
    });
    return markup`<tr><th scope="row">${group.id}</th><td>${count(group.commits)}</td><td>${count(group.full)}</td>${cells}</tr>`;
  });
  const note = unclassedNote(totals);
  return markup`${rows.length > 0 && table('By class', ['Class', 'Commits', 'Full', ...types].map(heading), rows)}
${note !== undefined && markup`<p class="soft">${prose(note)}</p>`}`;
}

function cause(total: CauseTotal, { full }: Totals): Html {
  const subjects = total.subjects.map(
    ({ name, commits }) => markup`<li><span class="soft">${count(commits)}×</span> <code>${name}</code></li>`,
  );
  return markup`<li><header><h3>${total.title}</h3><span class="soft">${causeCount(total)}</span></header>
${meter(total.commits, full)}${subjects.length > 0 && markup`<ul>${subjects}</ul>`}
${total.moreSubjects > 0 && markup`<p class="soft">And ${count(total.moreSubjects)} more.</p>`}
<p><b>Fix:</b> ${prose(total.fix)}</p></li>`;
}

function largeSection(totals: Totals): Html {
  const items = totals.largeCauses.slice(0, MOST_LARGE_CAUSES).map(
    (total) => markup`<li><h3>${largeCauseTitle(total)}</h3>${meter(total.commits, totals.large)}
<p class="soft">${largeCauseCount(total)}</p><p><b>Fix:</b> ${prose(REMEDIES[total.kind])}</p></li>`,
  );
  return markup`<h2>${largePlans(totals)}</h2><ol class="causes">${items}</ol>`;
}

function commitRow(commit: Outcome, { types }: Totals): Html {
  const verdict = !isPlanned(commit)
    ? `Not planned: ${commit.trouble}`
    : commit.causes.length > 0
      ? `Full: ${commit.causes.map((each) => describeCause(each).title).join('; ')}`
      : commit.largeCauses?.[0]
        ? `Large: ${count(commit.largeCauses[0].checks)} ${describeRoute(commit.largeCauses[0])}`
        : 'Targeted';
  const cells = types.map(({ type }) => {
    const skips = isPlanned(commit) ? commit.types[type] : undefined;
    const estimated = isPlanned(commit) ? commit.footprintEstimate?.types[type]?.skipped : undefined;
    const aside =
      estimated !== undefined &&
      estimated !== skips?.skipped &&
      markup` <span class="soft">(est. ${count(estimated)} with footprints)</span>`;
    return markup`<td>${skips ? `${count(skips.skipped)} of ${count(skips.available)}` : '–'}${aside}</td>`;
  });
  return markup`<tr><th scope="row"><code>${shortId(commit.sha)}</code></th><td>${dayOf(commit)}</td>
<td class="words">${commit.subject}</td><td class="words">${verdict}</td>${cells}</tr>`;
}

export function backtestPage(backtest: Backtest, repository: string): string {
  const { commits, totals } = backtest;
  // A type that never skips would only repeat the first chart's full plans.
  const charted = totals.types.filter(({ skipped }, index) => index === 0 || skipped > 0);
  const estimate = footprintPart(totals);
  const headings = [
    ...['Commit', 'Date'].map(heading),
    ...['Subject', 'Plan'].map(wordsHeading),
    ...totals.types.map(({ type }) => heading(`${type} skipped`)),
  ];
  const body = markup`<h1>What Alibi would have skipped in ${repository}</h1>
<p class="soft">${plural(totals.commits, 'commit')} ${period(backtest)}, planned with today's config.
${totals.notPlanned > 0 && `${count(totals.notPlanned)} more could not be planned.`}</p>
<p>${prose([sourceVerdict(totals), footprintVerdict(totals), ...unreadNotes(totals)].join(' '))}</p>
${tiles(totals)}
<p class="soft">${prose(timeSaved(totals.estimate))}<br>${prose(CAVEAT)}</p>
${totals.source.types.length > 0 && markup`<h2>Commits that touch product source</h2>${byType('Source commits', totals.source)}`}
${estimate && markup`<h2>${estimate.title}</h2>${byType('Estimate with footprints', estimate.group)}<p class="soft">${estimate.basis}</p>`}
<h2>All commits</h2>
${byType('All commits', totals)}
<h2>By class of change</h2>
${byClass(totals)}
${totals.types.length > 0 && markup`<h2>Commit by commit</h2>${LEGEND}${charted.map((total) => timeline(commits, total))}`}
${totals.large > 0 && largeSection(totals)}
<h2>${fullPlans(totals)}</h2>
${
  totals.full > 0 &&
  markup`<p class="soft"><code>alibi doctor</code> prints the config entries that would help most.</p>
<ol class="causes">${totals.causes.map((total) => cause(total, totals))}</ol>`
}
<details><summary>Every commit</summary>
${table(
  'Every commit',
  headings,
  commits.map((commit) => commitRow(commit, totals)),
)}
</details>`;
  return page(`Alibi backtest: ${repository}`, body);
}
