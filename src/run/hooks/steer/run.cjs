// One run of one runner: what it leaves out, what it starts with, and the record of that. steer/orders.ts has the formats.
'use strict';
const { readFileSync, realpathSync, writeFileSync } = require('node:fs');
const { basename, dirname, join, relative, resolve, sep } = require('node:path');
const { writeReport } = require('../report-writer.cjs');
const { hideHooks } = require('./variables.cjs');

const HOOKS = dirname(__dirname);
const orders = JSON.parse(readFileSync(join(HOOKS, 'orders.json'), 'utf8'));
const cacher = Object.entries(orders.cachers).find(([variable]) => process.env[variable])?.[1];
if (cacher) orders.isPartial = false;
const leaveOut = new Set(orders.leaveOut);
const ranks = new Map(orders.first.flatMap((paths, rank) => paths.map((path) => [path, rank])));

/** From the root. The file itself may be a link that git tracks. */
function pathOf(file) {
  let absolute = resolve(file);
  try {
    absolute = join(realpathSync(dirname(absolute)), basename(absolute));
  } catch {}
  return relative(orders.root, absolute).replaceAll(sep, '/');
}

class Run {
  constructor(runner) {
    this.base = join(orders.folder, `${process.pid}-${process.hrtime.bigint()}`);
    this.record = { runner, cwd: pathOf(join(process.cwd(), 'x')).slice(0, -2), files: [], leftOut: [] };
    process.env.ALIBI_STEERED = HOOKS;
    this.showHooks = hideHooks();
  }

  save(fields) {
    Object.assign(this.record, fields);
    writeFileSync(`${this.base}.json`, JSON.stringify(this.record));
  }

  /** The runner goes its own way. `why` completes "it …". */
  refuse(why) {
    this.save({ problem: why });
  }

  /**
   * The items that are to run, in their order. One for which `isPinned` holds is never left out or overtaken. Where
   * `isSerial`, a file may rely on those before it, so a new order is only tentative: see `isTentative`.
   */
  arrange(items, fileOf, { keepsOrder = false, isSerial = false, isPinned = () => false }) {
    const all = items.map((item) => ({ item, path: pathOf(fileOf(item)) }));
    const kept = all.filter(({ item, path }) => !leaveOut.has(path) || isPinned(item));
    let ordered = kept;
    if (!keepsOrder && !(isSerial && orders.keepsSerialOrder) && kept.some(({ path }) => ranks.has(path))) {
      for (const each of kept) each.rank = isPinned(each.item) ? -1 : (ranks.get(each.path) ?? orders.first.length);
      ordered = [...kept].sort((a, b) => a.rank - b.rank);
    }
    const files = new Set([...this.record.files, ...kept.map(({ path }) => path)]);
    const leftOut = new Set([...this.record.leftOut, ...all.map(({ path }) => path)]);
    this.save({
      files: [...files],
      leftOut: [...leftOut].filter((path) => !files.has(path)),
      isTentative: this.isTentative || (isSerial && ordered.some((each, index) => each !== kept[index])),
    });
    return ordered.map(({ item }) => item);
  }

  /** A failure would prove nothing, so the runner should stop at the first. The command then runs in its own order. */
  get isTentative() {
    return this.record.isTentative === true;
  }

  get isEmptied() {
    return this.record.files.length === 0 && this.record.leftOut.length > 0;
  }

  /** Takes the place of `writeReport`. */
  get write() {
    return (runner, cases) => writeReport(runner, cases, `${this.base}.xml`);
  }

  /** The process may go on to start another runner. */
  end() {
    delete process.env.ALIBI_STEERED;
    this.showHooks();
  }
}

/** Undefined if a test has started this runner, or if it must go its own way. `tried` are major versions. */
function beginRun(runner, manifest, tried) {
  if (process.env.ALIBI_STEERED === HOOKS) return undefined;
  const run = new Run(runner);
  let version = 'unknown';
  try {
    ({ version } = typeof manifest === 'string' ? JSON.parse(readFileSync(manifest, 'utf8')) : manifest);
  } catch {}
  if (cacher) run.refuse(`runs under ${cacher}, which would cache a part of the tests as the whole`);
  else if (tried.includes(Number.parseInt(version))) return run;
  else run.refuse(`has the untried version ${version}`);
  return undefined;
}

module.exports = { beginRun, orders };
