// A repository that lives at random, with its own account of what is true. It asks Alibi only what was planned.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GUARD_LAG } from '../../src/core/trust/guards.js';
import { Life } from './life.js';
import { TRUST } from './records.js';
import { scratch } from './repo.js';

const TESTS = ['a', 'b', 'hidden'].map((name) => `test/${name}.sim.cjs`);
const HIDDEN = `unit:${TESTS[2]}`;

/** Writes down each test that it runs. One that the file `flake` names fails once. */
const RUNNER = `const disk = process[['getBuiltin', 'Module'].join('')]('fs');
const { OUT, NOTES } = process.env;
const cases = process.argv.slice(2).map((file) => {
  let passed = disk.readFileSync(NOTES + '/flake', 'utf8') !== file;
  if (!passed) disk.writeFileSync(NOTES + '/flake', '');
  try { require('./' + file); } catch { passed = false; }
  disk.appendFileSync(NOTES + '/ran', file + ' ' + passed + '\\n');
  return '<testcase file="' + file + '" name="t">' + (passed ? '' : '<failure/>') + '</testcase>';
});
disk.writeFileSync(OUT, '<testsuite name="s">' + cases.join('') + '</testsuite>');
`;
const HIDDEN_TEST = `const disk = process[['getBuiltin', 'Module'].join('')]('fs');
if (disk.readFileSync(['src', 'b.cjs'].join('/'), 'utf8').includes('breaks hidden')) throw 1;
`;
const CALLS = [/GET .*actions\/artifacts$/, /zip$/, /actions\/runs\/\d+$/, /workflows/, /compare/, /ListArtifacts/];

const pick = (items, number) => items[number % items.length];

export class World {
  story = [];
  violations = [];
  counts = { gates: 0, green: 0, targeted: 0, shown: 0, shownAfterMerge: 0, plansAfterShown: 0 };
  /** Runs that are under way, those that ended red, and pull requests that may be merged. */
  #active = [];
  #red = [];
  #green = [];
  #edits = 0;
  /** The default branch is broken by a change that skipped the hidden test: `merged`, and then `shown`. */
  #escape;
  #isShown = false;
  /** Plans of pull requests that should have been able to skip, since the last that did. */
  #refusals = 0;

  /** The commits at which the guard has really run everything. */
  #guarded = new Set();

  /** Behind a `guard`, no class ever has the evidence to skip. */
  static async start(guard) {
    const world = Object.assign(new World(), { guard });
    world.notes = scratch();
    const env = { OUT: '{junit}', NOTES: world.notes };
    const config = {
      version: 1,
      checks: { unit: { type: 'unit', files: ['test/*.sim.cjs'], run: 'node runner.cjs {files}', env } },
      boundaries: [{ in: 'runner.cjs', reaches: [], why: 'it loads the tests that it is given' }],
      trust: { ...TRUST, ...(guard ? { guard } : { 'max-miss-rate': 0.9, 'min-challenged': 0 }) },
    };
    const shop = ['cart', 'money', 'search', 'shipping', 'hidden'].map((name) => [`test/${name}.test.js`, null]);
    world.life = await Life.start(config, {
      ...Object.fromEntries(shop),
      'runner.cjs': RUNNER,
      'src/a.cjs': '',
      'src/b.cjs': '',
      [TESTS[0]]: "require('../src/a.cjs');",
      [TESTS[1]]: "require('../src/b.cjs');",
      [TESTS[2]]: HIDDEN_TEST,
    });
    world.life.github.permissions = { writer: 'write' };
    await world.mend();
    return world;
  }

  async live({ what, trouble, ...choices }) {
    const { github } = this.life;
    if (trouble % 8 === 0) github.fail(pick(CALLS, trouble >> 3), { status: 403, times: 1 });
    if (trouble % 8 === 1) github.fail(/CreateArtifact/, { status: 403, times: 1 + ((trouble >> 3) % 3) });
    this.story.push(`${what}${trouble % 8 < 2 ? `, with trouble ${trouble}` : ''}`);
    await this[what](choices);
    github.mend();
    if (this.#isShown && trouble % 2 === 0) await this.#planned(this.life.pull(this.#change('harmless')));
    if (this.#refusals > 3) await this.mend();
  }

  #change(kind) {
    const mark = `exports.edit = ${++this.#edits};\n`;
    return {
      harmless: { 'src/a.cjs': mark },
      breaking: { 'src/a.cjs': `${mark}throw 1;` },
      hidden: { 'src/b.cjs': `${mark}// breaks hidden` },
      test: { [TESTS[2]]: mark + HIDDEN_TEST },
    }[kind];
  }

  #isBroken(commit) {
    return this.life.repo.git('show', `${commit}:src/b.cjs`).includes('breaks hidden');
  }

  async #planned(planning) {
    const run = await planning;
    const { mode } = run.outputs;
    this.story.push(`  ${run.id}.${run.attempt} ${run.event.name} is planned ${mode}`);
    if (mode === 'targeted') this.counts.targeted++;
    if (run.number !== undefined) this.#refusals = mode === 'targeted' ? 0 : this.#refusals + 1;
    if (this.#isShown) this.counts.plansAfterShown++;
    if (mode === 'targeted' && this.#isShown) this.violations.push(`${run.id} skips after a wrong skip was shown`);
    if (mode === 'targeted' && this.guard && !this.#isGuarded(run)) this.violations.push(`${run.id} skips unguarded`);
    return Object.assign(run, { ran: undefined });
  }

  #isGuarded({ event }) {
    const latest = this.life.repo.git('rev-list', '--first-parent', `-${GUARD_LAG[this.guard] + 1}`, 'main');
    return event.name === 'pull_request' && latest.split('\n').some((commit) => this.#guarded.has(commit));
  }

  async #enqueue(pull) {
    this.story.push(`  ${pull.id} is queued`);
    const entry = Object.assign(await this.#planned(this.life.enqueue(pull)), { pull, base: this.life.main });
    this.#active.push(entry);
    return entry;
  }

  async open({ which, how }) {
    const kind = pick(['harmless', 'breaking', 'hidden', 'hidden', 'hidden', 'test'], which);
    const [change, wasBroken] = [this.#change(kind), this.#isBroken('main')];
    const run = await this.#planned(this.life.pull(change, { audited: how % 7 === 0 }));
    this.story.push(`  its change is ${kind}`);
    this.#active.push(Object.assign(run, { change, breaksHidden: kind === 'hidden' && !wasBroken }));
    if (how % 3 > 0) await this.#finish(run, how);
  }

  async push({ which }) {
    this.#active.push(await this.#planned(this.life.push(this.#change(pick(['harmless', 'test'], which)))));
  }

  async merge({ which, how }) {
    const pull = this.#green.pop();
    if (!pull) return this.open({ which, how });
    if (how % 2 === 0) await this.push({ which: 1 });
    if (this.guard === 'merge-queue') return this.#finish(await this.#enqueue(pull), how);
    if (pull.breaksHidden) this.#escape ??= 'merged';
    this.story.push(`  ${pull.id} is merged`);
    this.#active.push(await this.#planned(this.life.push(pull.change)));
    if (which % 2 === 0) await this.#finish(this.#active.at(-1), how);
  }

  async #finish(run, how) {
    while (this.#active.includes(run)) await this.advance({ which: this.#active.indexOf(run), how });
  }

  async daily() {
    this.#active.push(await this.#planned(this.life.update()));
  }

  async rerun({ which, how }) {
    const [run] = this.#red.splice(which % this.#red.length, 1);
    if (!run) return;
    this.life.repo.git('checkout', '-q', '--detach', run.event.sha);
    if (how % 2 === 0) this.#active.push(Object.assign(run.rerunFailed(), { ran: undefined }));
    else this.#active.push(await this.#planned(run.rerunAll().plan()));
  }

  async cancel({ which }) {
    const run = this.#active.find((other, index) => index >= which % this.#active.length && !other.ran);
    if (!run) return;
    this.#active.splice(this.#active.indexOf(run), 1);
    await this.#gate(run, 'cancelled');
  }

  expire({ which, how }) {
    const { artifacts, jobs, runs } = this.life.github;
    const ended = ({ run }) => !this.#active.some(({ id }) => id === run);
    const { run: one } = pick(artifacts.filter(ended).slice(-8), which) ?? {};
    const isGone = pick([({ name }) => name === 'alibi-ledger', ended, ({ run }) => run === one], how);
    for (const artifact of artifacts) artifact.expired ||= isGone(artifact);
    if (which % 2 === 0) for (const job of jobs.filter(isGone)) job.log = undefined;
    this.story.push(`  of kind ${how % 3}, ${one} of ${runs.size}, logs ${which % 2 === 0}`);
  }

  /** A run's checks, or else its gate. */
  async advance({ which, how }) {
    const run = pick(this.#active, which);
    if (!run) return this.open({ which, how });
    this.life.repo.git('checkout', '-q', '--detach', run.event.sha);
    if (run.ran) {
      this.#active.splice(this.#active.indexOf(run), 1);
      return this.#gate(run);
    }
    writeFileSync(join(this.notes, 'flake'), how % 6 === 0 ? pick(TESTS, how >> 3) : '');
    writeFileSync(join(this.notes, 'ran'), '');
    if (run.row) await run.run();
    run.ran = readFileSync(join(this.notes, 'ran'), 'utf8').split('\n').filter(Boolean);
    this.story.push(`  ${run.id} ran ${run.ran.join(', ')}`);
  }

  async #gate(run, result) {
    const { reported, outputs, ran = [], row, event, plannedFiles } = await run.conclude(result);
    const isGreen = reported.status === 0;
    this.counts.gates++;
    this.story.push(`  ${run.id} is ${isGreen ? 'green' : 'red'}: ${reported.outputs.outcome}`);
    const owed = outputs.mode === 'full' ? TESTS : JSON.parse(outputs.selected).map((id) => id.slice('unit:'.length));
    if (isGreen && (ran.some((line) => line.endsWith('false')) || !owed.every((file) => ran.includes(`${file} true`))))
      this.violations.push(`${run.id} is green, and ran ${ran.join(', ')}`);
    if (isGreen) this.counts.green++;
    if (isGreen && run.change) this.#green.push(run);
    if (!isGreen && row) this.#red.push(run);
    const isWhole = TESTS.every((file) => ran.some((line) => line.startsWith(file)));
    if (this.guard === 'default-branch' && event.name === 'push' && isWhole) this.#guarded.add(event.sha);
    if (isGreen && run.pull) this.#guarded.add(run.base).add(event.sha);
    if (isGreen && run.pull && run.base === this.life.main) this.#active.push(await this.#planned(this.life.land(run)));

    // With no stored plan a run compares nothing.
    if (!plannedFiles || !ran.includes(`${TESTS[2]} false`) || !this.#isBroken(event.sha)) return;
    const isOfMerge = run.pull ? run.pull.breaksHidden : !run.change && this.#escape === 'merged';
    if (!isOfMerge && !(run.breaksHidden && JSON.parse(outputs.skipped).includes(HIDDEN))) return;
    if (isOfMerge && !run.pull) this.#escape = 'shown';
    this.counts[isOfMerge ? 'shownAfterMerge' : 'shown']++;
    this.story.push('  which shows a wrong skip');
    this.#isShown = true;
  }

  async finishAll() {
    while (this.#active.length > 0) await this.advance({ which: 0, how: 1 });
    if (this.#isShown) await this.#planned(this.life.pull(this.#change('harmless')));
  }

  /** The maintainers repair the branch, and dismiss all that is open. */
  async mend() {
    const { life } = this;
    life.github.mend();
    this.story.push('all is mended');
    await this.finishAll();
    if (!this.guard) life.addTrials(15);
    this.#active.push(await life.push({ 'src/a.cjs': '', 'src/b.cjs': '' }));
    await this.finishAll();
    if (this.guard === 'merge-queue')
      await this.#finish(await this.#enqueue(await life.pull(this.#change('harmless'))), 1);
    for (const { topic } of life.summary.open.filter((open) => /^alibi\/(miss|error)/.test(open.topic))) {
      const [body, at] = [`/alibi dismiss ${topic} it is known`, new Date().toISOString()];
      life.github.comments.push({
        issue: 0,
        user: { login: 'writer', type: 'User' },
        body,
        created_at: at,
        updated_at: at,
      });
    }
    this.#active.push(await life.push());
    this.#refusals = 0;
    [this.#red, this.#green, this.#escape, this.#isShown] = [[], [], undefined, false];
  }
}
