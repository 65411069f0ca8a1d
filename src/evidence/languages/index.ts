// One line for each language's folder.
export { go } from './go/descriptor.js';
export { javascript } from './javascript/descriptor.js';
export { jvm } from './jvm/descriptor.js';
export { python } from './python/descriptor.js';
export { rust } from './rust/descriptor.js';
