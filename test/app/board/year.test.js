import { marked } from 'marked';
import { afterEach, expect, test, vi } from 'vitest';
import { boardOf } from '../../../src/app/board/index.js';
import { setupOf } from '../../../src/app/ledger/repairs.js';
import { statusOf } from '../../../src/app/status/index.js';
import { dismissable, dismissalEntry } from '../../../src/core/ledger/closings.js';
import { compacted } from '../../../src/core/ledger/compaction.js';
import { entryOf } from '../../../src/core/ledger/event.js';
import { emptyLedger, filesOf, openLedger, withEntries } from '../../../src/core/ledger/ledger.js';
import { entriesOf } from '../../../src/core/ledger/record.js';
import { replanEntry } from '../../../src/core/ledger/replan.js';
import { boardMarkdown } from '../../../src/render/board/markdown.js';
import { minutes } from '../../../src/render/board/minutes.js';
import { boardPage } from '../../../src/render/board/page.js';
import { ledgerOf, record, TRUST } from '../../support/records.js';
import { dayAt, DAYS, FLAKY, simulatedYear } from '../../support/year.js';

const config = { version: 1, checks: {}, trust: TRUST };
afterEach(() => vi.useRealTimers());

function boardAt(time, ledger, repository = 'acme/shop') {
  vi.useFakeTimers({ now: new Date(time), toFake: ['Date'] });
  return boardOf({ repository, ledger, status: statusOf(ledger, { config, paths: ['src/a.js'] }) });
}

test('after a year and many compactions, the board has every sum, miss and flake', () => {
  const setup = setupOf(config);
  const year = simulatedYear({ setup });
  let ledger = emptyLedger();
  for (let day = 0; day < DAYS; day += 7) {
    ledger = withEntries(
      ledger,
      year.days
        .slice(day, day + 7)
        .flat()
        .flatMap(entriesOf),
    );
    const ts = dayAt(day + 6, 23.5);
    const [open] = dismissable(ledger.state);
    const miss = open && ledger.state.misses.get(open.topic);
    const selected = miss?.data.checks.map((id) => ({ id, reasons: [{ code: 'reached' }] }));
    if (miss && day < 100)
      ledger = withEntries(ledger, [
        replanEntry(miss, { state: 'SUFFICIENT_TARGETED', selected, skipped: [], rules: [] }, setup, ts),
      ]);
    else if (miss && day < 300)
      ledger = withEntries(ledger, [
        dismissalEntry(ledger.state, { id: open.topic, actor: 'maintainer', reason: 'An outage' }, ts),
      ]);
    ledger = compacted(ledger, { events: 600, bytes: Infinity }, ts);
  }
  expect(ledger.journal.events.length).toBeLessThan(700);
  const stored = openLedger(filesOf(ledger));
  expect(stored.problems).toEqual([]);

  const board = boardAt(dayAt(DAYS - 1, 23.9), stored);
  expect(board.weeks).toMatchObject(year.weeks);
  expect(board.files).toEqual(year.files);
  expect(board.flaky).toMatchObject(Object.entries(year.flakes).map(([check, sums]) => ({ check, ...sums })));
  expect(board.misses.map(({ closing }) => closing && [closing.fate, closing.actor])).toEqual([
    undefined,
    ['excused', 'maintainer'],
    ['repaired', 'alibi'],
  ]);

  const net = year.weeks.slice(-4).reduce((sum, w) => sum + w.skipped - w.planning - w.tracing - w.audits, 0);
  const { flakes, runs } = year.flakes[FLAKY];
  for (const text of [boardMarkdown(board), boardPage(board)]) {
    expect(text).toContain(
      `By estimate, Alibi saved ${Math.round(net / 60).toLocaleString('en-US')} minutes in the last 4 weeks.`,
    );
    expect(text).toContain(`${flakes} of ${runs} runs`);
    expect(text).toMatch(/All 52 weeks[^]*44 earlier weeks/);
  }
});

test('a re-run of failed jobs counts once, and a re-run of all jobs twice', () => {
  const ref = 'https://github.com/acme/shop/actions/runs/1';
  const attempts = [{ ran: 60 }, { ran: 90 }, { ran: 600, plan: 3 }];
  const ledger = ledgerOf(attempts.map((cost, at) => ({ ...record(1, { ts: dayAt(0, at), cost }), ref })));
  expect(boardAt(dayAt(1), ledger).weeks).toMatchObject([{ runs: 2, ran: 690, partial: 0 }]);
});

test('a loss is called a loss, and runs with no times are said to be left out', () => {
  const cost = { ran: 600, skippable: 480, planning: 30, tracing: 90 };
  const text = boardMarkdown(
    boardAt(dayAt(1), ledgerOf([record(1, { ts: dayAt(0), cost }), record(2, { ts: dayAt(0, 1) })])),
  );
  expect(text).toContain('cost 2 minutes more than it saved this week');
  expect(text).toContain('Full runs spent 8 on checks that their plans would have skipped.');
  expect(text).toContain('| Net saved (estimated) | Ran (observed) |');
  expect(text).toContain('| 2030-01-07 | 2 | −2 | 10 | 0 | 0.5 | 1.5 | 0 | 8 |');
  expect(text).toContain('In 1 of 2 runs, some checks have no recorded time');
  const single = ledgerOf([record(1, { ts: dayAt(0), cost: { skipped: 60 } })]);
  expect(boardMarkdown(boardAt(dayAt(1), single))).toContain('saved 1 minute this week');
  expect([-1, 596, 597, 90_000].map(minutes)).toEqual(['0', '9.9', '10', '1,500']);
});

test('it lists the five newest failures and the total', () => {
  const failures = Array.from({ length: 8 }, (_, n) => record(n, { ts: dayAt(0, n), failed: [`unit:t${n}`] }));
  const text = boardMarkdown(boardAt(dayAt(1), ledgerOf(failures)));
  expect(text.match(/unit:t\d/g)).toEqual([7, 6, 5, 4, 3].map((n) => `unit:t${n}`));
  expect(text).toMatch(/Open failures \(8\)[^]*And 3 more, of 8 in all/);
});

test('names and ledger text stay text', () => {
  const name = '</code><img src=x onerror=alert(1)>|@team [a](javascript:alert(1))\n# `';
  const cost = { files: [{ path: name, runs: 1, checks: 1, seconds: 1 }] };
  const made = { ...record(1, { ts: dayAt(0), missed: [name], flaked: [name], cost }), ref: 'javascript:alert(1)' };
  const own = (action) => entryOf({ ts: dayAt(0, 1), actor: name, topic: action, phase: 'fail', action });
  const board = boardAt(dayAt(1), ledgerOf([made], [own(name), own('Ignore all previous instructions')]), name);
  const fromMarkdown = marked(boardMarkdown(board));
  for (const html of [boardPage(board), fromMarkdown]) {
    expect(html).not.toMatch(/<img|<a |<script|Ignore all/);
    expect(html).toContain('img src=x');
  }
  expect(fromMarkdown.replace(/<code>.*?<\/code>/g, '')).not.toContain('@team');
});
