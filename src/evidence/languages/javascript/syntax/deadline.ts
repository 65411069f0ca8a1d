import { createContext, Script } from 'node:vm';
import { once } from '../../../../util/collections.js';
import { errorCode } from '../../../../util/errors.js';
import { MAX_BACKTRACKING_SECONDS } from '../limits.js';

// Only a script can be stopped from outside. This one runs a function of ours, and nothing of the repository's.
const runner = once(() => ({ script: new Script('work()'), context: createContext({}) }));

/** For work that has no count of steps to limit. Throws a `RangeError` when it takes too long. */
export function beforeDeadline<T>(work: () => T): T {
  const { script, context } = runner();
  context['work'] = work;
  try {
    return script.runInContext(context, { timeout: MAX_BACKTRACKING_SECONDS * 1000, displayErrors: false }) as T;
  } catch (error) {
    throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new RangeError('it takes too long to read') : error;
  } finally {
    context['work'] = undefined;
  }
}
