import { cargo } from './languages/rust/index.js';
import { go } from './languages/go/index.js';
import { javascript } from './languages/javascript/index.js';
import { jvm } from './languages/jvm/index.js';
import { mixed } from './languages/mixed/index.js';
import type { Provider } from './provider.js';
import { python } from './languages/python/index.js';
import { schemas } from './schemas/index.js';
import type { ChangeStep } from './changes/step.js';
import type { Supplement } from './graph/supplement.js';

export const PROVIDERS: readonly Provider[] = [javascript, python, go, cargo, jvm];

/** They run in this order, after the providers. */
export const SUPPLEMENTS: readonly Supplement[] = [mixed];

export const CHANGE_STEPS: readonly ChangeStep[] = [schemas];
