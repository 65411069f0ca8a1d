// What the passes of a busy repository weigh in artifacts, from the text of a push's store and of a pull request's.
import { zipSync } from 'fflate';
import { PASS_DAYS } from '../../src/core/passes/passes.js';
import { passesDays } from '../../src/store/retention.js';

const [PULL_RUNS, PUSHES] = [100, 30];

const kilobytes = (text) => zipSync({ 'passes.json': Buffer.from(text) }).length / 1000;

export function storageOf(ofPush, ofPull = ofPush) {
  const [push, pull] = [ofPush, ofPull].map(kilobytes);
  const pushes = ((PUSHES - 1) * passesDays(ofPush.length, false) + PASS_DAYS) * push;
  const pulls = PULL_RUNS * passesDays(ofPull.length, false) * pull;
  return `artifacts of ${push.toFixed(0)} and ${pull.toFixed(0)} kB: ${((pushes + pulls) / 1000).toFixed(0)} MB in all`;
}
