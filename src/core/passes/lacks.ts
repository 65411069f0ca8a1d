// Why a pass has no footprint, or one that misses something. A tracer's words may hold a name that came from anywhere,
// such as a program's, so a store keeps only their kind. Each kind's own words must match its pattern first.

type Kinds = readonly (readonly [code: string, pattern: RegExp, words: string])[];

function vocabulary(kinds: Kinds, otherwise: string) {
  return {
    codeOf: (text: string): string => kinds.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other',
    /** A later version may know more codes. */
    wordsOf: (code: string): string => kinds.find(([known]) => known === code)?.[2] ?? otherwise,
    codes: kinds.map(([code]) => code),
  };
}

export const WHY_NOT = vocabulary(
  [
    ['runner', /knows its runner/, 'no tracer reached or knows its runner'],
    [
      'version',
      /not been tried|version of Python/,
      'the tracer has not been tried with this runner or runtime version',
    ],
    ['unnoticed', /saw it run|lacks its own file/, 'no tracer saw it run'],
    ['browser', /in a browser/, 'it ran in a browser'],
    ['pool', /vm pools/, "Vitest's vm pools are not traced"],
    ['mixed', /mixed|several/, 'several test files ran at once, or without isolation, in one process'],
    ['coverage', /coverage/, "the tracer could not share V8's coverage with the tests"],
    ['displaced', /profiler|another tool/, "a profiler or another tool took the Python tracer's place"],
    ['leaks', /leaks/, "tracing would disturb Jest's detection of leaks"],
    ['unfinished', /unfinished|is missing|stopped early/, 'its record is unfinished'],
    ['large', /records are over|too large/, "the run's records were too large"],
  ],
  'the tracer failed',
);

/** Each completes "it …". */
export const UNSEEN = vocabulary(
  [
    ['untracked', /^used .*git does not track$|^used .*…$/s, 'used files that git does not track'],
    ['child', /^started .*left no finished record$/s, 'started a process that left no finished record'],
    ['program', /^started .*cannot be traced$/s, 'started a program that cannot be traced'],
    ['copy', /^loaded an installed copy/, "loaded an installed copy of one of the repository's packages"],
    ['server', /^connected to/, 'connected to a server in another process'],
    ['native', /^loaded .*native/, 'loaded native code'],
    ['types', /types checked/, 'had its types checked as it loaded'],
    ['absent', /module that is not there/, 'imported a module that is not there'],
    ['built', /Vite builds/, 'loaded a module that Vite builds from other files'],
    ['thread', /^started a thread/, 'started a thread that cannot be followed'],
    ['beside', /^ran beside/, 'ran beside other programs under tox or nox'],
    ['moved', /^moved a folder/, 'moved a folder of the checkout'],
  ],
  'did something that cannot be followed',
);
