// The commands that call GitHub's API. They share most of their code, and loading them as one keeps dist/ to few files.
export { botCommand } from './bot.js';
export { calibrateCommand } from './calibrate.js';
export { planCommand } from './plan.js';
export { reportCommand } from './report.js';
