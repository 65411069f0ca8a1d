// What is read from a build tool's output, where the real tools are hard to bring to it.
import { describe, expect, test } from 'vitest';
import { withSameFeatures } from '../../../src/run/tools/cargo-features.js';
import { CargoOutput } from '../../../src/run/tools/cargo-output.js';
import { GoEvents } from '../../../src/run/tools/go-events.js';
import { gradle } from '../../../src/run/tools/gradle.js';
import { maven } from '../../../src/run/tools/maven.js';
import { scratch } from '../../support/repo.js';

const checksOf = (names, prefix = '') => names.map((name) => ({ id: name, path: name, package: prefix + name }));

function stepOf(command, checks, others = []) {
  const root = scratch();
  const words = command.split(' ');
  return { words, checks, others, whole: false, isAlone: true, wantsReport: true, root, cwd: '', scratch: root };
}

async function statusesAfter({ output, report }, lines, didSucceed = false) {
  for (const line of lines) output.line(line);
  output.end();
  const { checks, strayFailures } = await report(didSucceed, 0);
  return { ...Object.fromEntries([...checks].map(([id, { status }]) => [id, status])), strayFailures };
}

describe('Go', () => {
  const event = (Action, Test, Output) => JSON.stringify({ Action, Package: 'p', Test, Output });

  test('a package that never ends has no outcome, and its output is printed', () => {
    const events = new GoEvents('brief');
    for (const line of [event('pass', 'TestA'), event('output', 'TestB', 'stuck\n')]) events.line(line);
    expect([events.end(), events.outcomeOf('p')]).toEqual(['stuck\n', undefined]);
  });

  test('a test that passes when gotestsum repeats it is flaky', () => {
    const events = new GoEvents('brief');
    for (const action of ['fail', 'pass']) for (const name of ['TestA', undefined]) events.line(event(action, name));
    expect(events.outcomeOf('p')).toMatchObject({ status: 'passed', cases: [{ flaky: true }] });
  });
});

describe('Cargo', () => {
  test('a run that is cut short passes no crate', async () => {
    const step = stepOf('cargo test', checksOf(['a', 'b']));
    const output = new CargoOutput(step);
    const program = (name) => `target/debug/deps/${name}-0123456789abcdef`;
    const built = (name) =>
      JSON.stringify({
        reason: 'compiler-artifact',
        manifest_path: `${step.root}/${name}/Cargo.toml`,
        executable: program(name),
      });
    const lines = [
      ...['a', 'b'].map(built),
      `     Running unittests src/lib.rs (${program('a')})`,
      'test it ... ok',
      `     Running unittests src/lib.rs (${program('b')})`,
      'error: test failed, to rerun pass `-p b --lib`',
    ];
    const start = { output, report: (didSucceed) => output.report(didSucceed) };
    expect(await statusesAfter(start, lines)).toEqual({ b: 'failed', strayFailures: 0 });
  });

  test('all crates are named where `cargo tree` fails', async () => {
    expect(await withSameFeatures(['a'], ['b', 'c'], async () => undefined)).toEqual(['a', 'b', 'c']);
  });

  test('of the others, only those that turn a feature on are kept', async () => {
    const treeOf = async (names) =>
      names.map((name) => `${name} v1\n\`-- shared v1 ${names.includes('c') ? 'loud' : ''}`).join('\n\n');
    expect(await withSameFeatures(['a'], ['b', 'c', 'd'], treeOf)).toEqual(['a', 'c']);
  });
});

describe('Maven', () => {
  const started = (name) => `[INFO] ------< g:${name} >------`;
  const failed = (name) => [
    `[INFO] ${name} ... FAILURE [ 1 s]`,
    `[ERROR] Failed to execute goal x on project ${name}: no`,
  ];
  const start = () => maven(stepOf('mvn verify', checksOf(['a', 'b', 'c']), checksOf(['other'])));

  test('the modules are named with what they need', () => {
    expect(start().args).toEqual(['-pl', 'a,b,c', '-am', '--fail-at-end']);
  });

  test.each([
    [
      'a module after a failure has not run',
      [started('a'), started('b'), ...failed('b')],
      { a: 'passed', b: 'failed', strayFailures: 0 },
    ],
    [
      'a parallel build that fails passes none',
      ['[INFO] Using the MultiThreadedBuilder implementation', started('a'), started('b'), ...failed('b')],
      { b: 'failed', strayFailures: 0 },
    ],
    ['a module that is only built may fail too', [started('other'), ...failed('other')], { strayFailures: 1 }],
  ])('%s', async (_, lines, expected) => expect(await statusesAfter(start(), lines)).toEqual(expected));
});

test('Gradle passes only the projects whose tasks it reached', async () => {
  const start = gradle(stepOf('gradle test', checksOf(['a', 'b', 'c'], ':'), checksOf(['other'], ':')));
  expect(start.args).toEqual(['-x', ':other:test', '--continue']);
  const lines = ['> Task :a:test', '> Task :b:compileJava FAILED', '> Task :c:compileJava', 'BUILD FAILED in 1s'];
  expect(await statusesAfter(start, lines)).toEqual({ a: 'passed', b: 'failed', strayFailures: 0 });
});
