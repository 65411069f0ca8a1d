// The use cases of most commands. They share most of their code, and loading them as one keeps dist/ to few files.
export { backtest } from '../app/backtest/index.js';
export { calibrateHere, forecastCalibration } from '../app/calibrate/local.js';
export { doctor } from '../app/doctor/index.js';
export { init } from '../app/init/index.js';
export { renderInit } from '../app/init/render.js';
export { explain } from '../app/plan/explain.js';
export { runLocally } from '../app/run/local.js';
export { runNamed } from '../app/run/named.js';
export { traceLocally } from '../app/run/trace.js';
export { verifyEvidence } from '../app/run/verify.js';
export { watchLocally } from '../app/run/watch.js';
export { standing } from '../app/status/standing.js';
export { boardOf } from '../app/board/index.js';
export { boardMarkdown } from '../render/board/markdown.js';
export { boardPage } from '../render/board/page.js';
export { renderComment } from '../render/markdown/comment.js';
