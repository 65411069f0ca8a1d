// Chooses V8's mode of counting in a shared process: light work cannot pay for arming the binary mode after each take,
// and heavy work runs several times slower in the other.
'use strict';
const { getHeapStatistics } = require('node:v8');
const { restartCounting } = require('./coverage.cjs');

const cpuUsage = process.cpuUsage.bind(process);

/** Arming takes about this long for each megabyte of heap. */
const ARMING_MS = 0.8;
/** Work is heavy if it takes this many times as long as arming. */
const HEAVY = 10;

let isBinary = false;
let lastTake = 0;
let recentWork = 0;

const cpuTime = () => cpuUsage().user / 1000;
const isHeavy = (work) => work > (HEAVY * ARMING_MS * getHeapStatistics().used_heap_size) / 2 ** 20;

/** Follows each take. `isRare` says that there will be few takes. */
function setPace(isRare) {
  recentWork = Math.max(cpuTime() - lastTake, recentWork / 2);
  isBinary = isRare || isHeavy(recentWork);
  restartCounting(!isBinary);
  lastTake = cpuTime();
}

/** The work since the last take has turned out heavy, and is not being optimized. */
const isSlowedDown = () => !isBinary && isHeavy(cpuTime() - lastTake);

module.exports = { isSlowedDown, setPace };
