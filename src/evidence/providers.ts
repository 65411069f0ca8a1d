import { javascript } from './javascript/index.js';
import type { Provider } from './provider.js';

export const PROVIDERS: readonly Provider[] = [javascript];
