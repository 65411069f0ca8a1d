import { unreadLanguageOf } from '../../util/unread-languages.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { isTestSide } from './test-side.js';

/** Code that is not shipped: tools' settings, and the top folders for docs, examples, benchmarks and scripts. */
const ASIDE = /^(docs?|examples?|bench(es|marks?)?|playgrounds?|scripts?)\/|(^|\/)\.|\.config\.\w+$/;

/** By its name alone, in any language, so that a file which Alibi cannot trace counts too. */
export function isProductSource(path: string): boolean {
  return (ecosystemOfSource(path) ?? unreadLanguageOf(path)) !== undefined && !isTestSide(path) && !ASIDE.test(path);
}
