// Tells from the stack whether a test is at work, or the machinery that loads its code.
'use strict';
const { isOwn, splitName } = require('./paths.cjs');

const RealError = Error;
const { captureStackTrace } = Error;
const DEPTH = 200;

const inPackages = (names) => new RegExp(`/node_modules/(${names.join('|')})/`);

/** Between a call and its caller. */
const PLUMBING = new RegExp(
  `^node:(?!internal/(modules|source_map)/)|${inPackages(['graceful-fs', 'mock-fs']).source}`,
);

/** They also run modules, so a read is theirs only if they make it themselves. */
const LOADER = /^node:internal\/(modules|source_map)\/|\/node_modules\/(jest-run(time|ner)\/|vite\/.*module-runner)/;

/** They read source files to show a stack trace. */
const REPORTER = inPackages(['(@cspotcode/)?source-map-support', 'jest-message-util']);

const STEERING = inPackages(['alibi-hooks']);

/** What they do for a loader is no test's work. A test may also call them itself. */
const TRANSFORMER = inPackages([
  '@babel/register',
  '@esbuild-kit/[^/]+',
  '@jest/transform',
  '@swc-node/register',
  '@swc/register',
  'append-transform',
  'esbuild-register',
  'jest-resolve',
  'mocha/lib/cli',
  'nyc',
  'pirates',
  'ts-jest',
  'ts-node',
  'tsconfig-paths',
  'tsx',
]);

/** The callers that have a file, innermost first. */
function stackSites(depth = DEPTH) {
  const { stackTraceLimit } = RealError;
  const descriptor = Object.getOwnPropertyDescriptor(RealError, 'prepareStackTrace');
  const holder = {};
  try {
    Object.defineProperty(RealError, 'prepareStackTrace', { value: (_, sites) => sites, configurable: true });
    RealError.stackTraceLimit = depth;
    captureStackTrace(holder);
    return holder.stack.filter((site) => site.getFileName() && !site.getFileName().startsWith(__dirname));
  } catch {
    // A test has frozen or replaced `Error`. All that follows counts as its work.
    return [];
  } finally {
    Reflect.set(RealError, 'stackTraceLimit', stackTraceLimit);
    if (descriptor) Reflect.defineProperty(RealError, 'prepareStackTrace', descriptor);
    else Reflect.deleteProperty(RealError, 'prepareStackTrace');
  }
}

const stackFiles = (depth) => stackSites(depth).map((site) => site.getFileName().replaceAll('\\', '/'));

function isOwnCode(file) {
  const { path } = splitName(file);
  return path !== undefined && isOwn(path);
}

/** 'loader' takes a file to run it, 'tool' works for a loader, and all else is 'test'. */
function whoCalls() {
  const files = stackFiles().filter((file) => !PLUMBING.test(file));
  if (files.length > 0 && LOADER.test(files[0])) return 'loader';
  if (files.length > 0 && STEERING.test(files[0])) return 'tool';
  let hasTool = false;
  for (const file of files) {
    if (REPORTER.test(file)) return 'tool';
    if (LOADER.test(file)) break;
    if (isOwnCode(file)) return 'test';
    hasTool ||= TRANSFORMER.test(file);
  }
  return hasTool ? 'tool' : 'test';
}

/** Whether a package that matches `pattern` is nearer on the stack than any code of the repository. */
function isCalledBy(pattern, depth) {
  const file = stackFiles(depth).find((each) => pattern.test(each) || isOwnCode(each));
  return file !== undefined && pattern.test(file);
}

module.exports = { TRANSFORMER, inPackages, isCalledBy, stackSites, whoCalls };
