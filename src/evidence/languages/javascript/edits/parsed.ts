// All that needs the full parser, which is loaded on demand.
export { outlineOf } from './outline/index.js';
export { versionOf } from './version.js';
