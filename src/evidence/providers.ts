import { cargo } from './cargo/index.js';
import { go } from './go/index.js';
import { javascript } from './javascript/index.js';
import { jvm } from './jvm/index.js';
import { mixed } from './mixed/index.js';
import type { Provider } from './provider.js';
import { python } from './python/index.js';
import { schemas } from './schemas/index.js';
import type { Supplement } from './supplement.js';

export const PROVIDERS: readonly Provider[] = [javascript, python, go, cargo, jvm];

/** They run in this order, after the providers. */
export const SUPPLEMENTS: readonly Supplement[] = [mixed, schemas];
