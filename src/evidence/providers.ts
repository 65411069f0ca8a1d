import { cargo } from './cargo/index.js';
import { go } from './go/index.js';
import { javascript } from './javascript/index.js';
import { jvm } from './jvm/index.js';
import type { Provider } from './provider.js';
import { python } from './python/index.js';
import { schemas } from './schemas/index.js';

export const PROVIDERS: readonly Provider[] = [javascript, python, go, cargo, jvm, schemas];
