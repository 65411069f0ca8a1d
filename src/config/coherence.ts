import { MAX_ROWS } from '../core/dispatch/limits.js';
import {
  EACH_PACKAGE_FOLDER,
  isDivisible,
  openQuote,
  PLACEHOLDER_PATTERN,
  PLACEHOLDERS,
  takesList,
  usesPlaceholder,
} from '../core/dispatch/placeholders.js';
import { combinationsOf } from '../core/dispatch/shards.js';
import type { Rule } from '../core/plan/input.js';
import type { KeyError } from '../util/formats/validation.js';
import { closest, suggest } from '../util/words.js';
import type { Config, Suite } from './config.js';

function* commandErrors(run: string, suite: Suite): Generator<string> {
  for (const [, word = ''] of run.matchAll(/(?<![$\w]){(\w+)}/g)) {
    const meant = closest(word, PLACEHOLDERS);
    if (meant !== undefined && meant !== word) yield `unknown placeholder {${word}}. Did you mean {${meant}}?`;
  }
  for (const { 0: placeholder, index } of run.matchAll(PLACEHOLDER_PATTERN)) {
    const open = openQuote(run.slice(0, index));
    const isWholeWord = !open || (open.at === index - 1 && run[index + placeholder.length] === open.quote);
    // Several files cannot be one argument, and an inner shell would read any name as code.
    if (open && (/(\s-\w*c|\beval)\s+$/.test(run.slice(0, open.at)) || (!isWholeWord && takesList(placeholder)))) {
      yield `has ${placeholder} inside a quoted string, where names would not stay exact. Pass it as an argument: sh -c '… "$@"' sh ${placeholder}`;
    }
  }
  if (usesPlaceholder(run, 'files') && !suite.files) yield 'uses {files}, but the suite has no `files`. Add them.';
  if (usesPlaceholder(run, 'packages')) {
    if (suite.each !== 'package') yield 'uses {packages}. Add `each: package`.';
    if (usesPlaceholder(run, 'package') || usesPlaceholder(run, 'path'))
      yield 'has {packages}, which is many at once, beside a placeholder for one. Keep one kind.';
    if (/[^\s"']["']?\{packages\}|\{packages\}["']?[^\s"';&|)]/.test(run.replaceAll('${packages}', '')))
      yield 'has {packages} inside a word. It stands for whole arguments, so put spaces around it.';
  }
  for (const placeholder of ['package', 'path'] as const) {
    if (usesPlaceholder(run, placeholder) && !suite.each) yield `uses {${placeholder}}. Add \`each: package\`.`;
  }
}

function* unlessDeclared(name: string, components: ReadonlySet<string>, path: KeyError['path']): Generator<KeyError> {
  if (!components.has(name)) yield { path, message: `unknown component "${name}". ${suggest(name, [...components])}` };
}

function* suiteErrors(suite: Suite, components: ReadonlySet<string>): Generator<KeyError> {
  const at = (key: keyof Suite, message: string): KeyError => ({ path: [key], message });
  if (suite.run === undefined && suite.job === undefined) {
    yield { path: [], message: 'says nothing to run. Add `run` with a command, or `job` with the id of a job.' };
  }
  if (suite.files && suite.each) yield at('each', 'cannot go with `files`. Keep one.');
  if (suite.only && !suite.each) yield at('only', 'limits `each`, which is missing. Add `each: package`.');
  if (suite.ecosystem && suite.each !== 'package')
    yield at('ecosystem', 'chooses among packages. Add `each: package`.');
  if (suite.each === 'component') {
    if (components.size === 0) yield at('each', 'no component is declared. Add `components`, or use `each: package`.');
    for (const name of suite.only ?? []) yield* unlessDeclared(name, components, ['only']);
  }
  if (suite.job !== undefined) {
    for (const key of ['shards', 'matrix'] as const) {
      if (suite[key] !== undefined)
        yield at(key, "cannot go with `job`: the workflow's own job decides that. Remove one.");
    }
    for (const key of ['full', 'env', 'cwd', 'junit', 'timeout-minutes', 'retries'] as const) {
      if (suite[key] !== undefined && suite.run === undefined)
        yield at(key, 'belongs to a command, and the suite has none. Add `run`, or remove it.');
    }
  }
  if (suite.run === undefined) return;
  for (const message of commandErrors(suite.run, suite)) yield at('run', message);
  if (suite.cwd === EACH_PACKAGE_FOLDER && suite.each !== 'package' && !usesPlaceholder(suite.run, 'files')) {
    yield at('cwd', 'needs `each: package`, or {files} in `run`. Add one.');
  }
  if ((suite.shards ?? 1) > 1 && !isDivisible(suite)) {
    yield at('shards', 'every shard would run the same command. Put {files}, {packages} or {package} in `run`.');
  }
}

function* matrixErrors({ checks = {} }: Config): Generator<KeyError> {
  let rows = 0;
  for (const [name, { job, matrix }] of Object.entries(checks)) {
    if (job === undefined) rows += combinationsOf(matrix);
    const message = `brings the matrix to ${rows} rows, and GitHub allows ${MAX_ROWS}. Use fewer values.`;
    if (rows > MAX_ROWS) yield { path: ['checks', name], message };
  }
}

/** With one workflow named, a suite that names none could be taken for any's, or for all's. */
function* workflowErrors({ checks = {} }: Config): Generator<KeyError> {
  const [named] = Object.entries(checks).find(([, { workflow }]) => workflow !== undefined) ?? [];
  const message = `names no \`workflow\`, though ${named} does. Add the name of the file that plans it.`;
  for (const [name, { workflow }] of Object.entries(checks))
    if (named !== undefined && workflow === undefined) yield { path: ['checks', name], message };
}

function* ruleErrors(rules: readonly Rule[], components: ReadonlySet<string>): Generator<KeyError> {
  const ids = new Set<string>();
  for (const [index, { id, when, full, invalidate, require }] of rules.entries()) {
    const path = ['policy', 'rules', index];
    if (ids.has(id)) yield { path: [...path, 'id'], message: `another rule is named "${id}". Rename one.` };
    ids.add(id);
    if (!full && !invalidate && !require)
      yield { path, message: 'does nothing. Add `require`, `full: true` or `invalidate: true`.' };
    for (const name of when.components ?? []) yield* unlessDeclared(name, components, [...path, 'when', 'components']);
  }
}

/** Errors that lie between keys, which the schema cannot see. */
export function* coherenceErrors(config: Config): Generator<KeyError> {
  const components = new Set(Object.keys(config.components ?? {}));
  for (const [name, suite] of Object.entries(config.checks ?? {})) {
    for (const { path, message } of suiteErrors(suite, components)) yield { path: ['checks', name, ...path], message };
  }
  yield* matrixErrors(config);
  yield* workflowErrors(config);
  for (const [name, { needs = [] }] of Object.entries(config.components ?? {})) {
    for (const [index, need] of needs.entries())
      yield* unlessDeclared(need, components, ['components', name, 'needs', index]);
  }
  yield* ruleErrors(config.policy?.rules ?? [], components);
}
