// Which files calibration may change, and what a change of each is evidence for.
import type { Config } from '../../config/config.js';
import type { Check } from '../../core/plan/input.js';
import { classesOf, type TrustClass } from '../../core/trust/classes.js';
import type { Subject } from '../../core/trust/tallies.js';
import { fileNames, LANGUAGES } from '../../evidence/languages/all.js';
import { idsOf } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { matcher } from '../../util/glob/index.js';
import { extensionOf, nameOf } from '../../util/paths.js';
import { suggest } from '../../util/words.js';
import { pathKinds } from '../plan/path-kinds.js';

const EXTENSIONS = new Set(LANGUAGES.flatMap(({ extensions }) => extensions));

/** What is installed stays as it is today, so the files that say what to install do too. So do the tools' settings. */
const isSetup = matcher([
  ...[...fileNames('manifests'), ...fileNames('comparedFiles')].map((name) => `**/${name}`),
  '**/{*.lock,*.lockfile,requirements*.{txt,in},requirements/*.{txt,in},gradle/**,gradlew*,mvnw*}',
  '**/{{vite,vitest,jest,babel,eslint,playwright}.config.*,tsconfig*.json,tox.ini,pytest.ini,noxfile.py,Makefile}',
]);
const isHidden = (path: string): boolean => /(^|\/)\./.test(path);
const isLegal = (path: string): boolean => /^(licen[cs]e|copying|notice)(-\w+)?(\.(md|rst|txt))?$/i.test(nameOf(path));

export const isSource = (path: string): boolean => EXTENSIONS.has(extensionOf(path));

export interface Roles {
  classes: TrustClass[];
  /** Undefined for a file that is left alone. */
  subjectOf: (path: string) => Subject | undefined;
  /** It lies in a class that is being calibrated. */
  isWanted: (path: string) => boolean;
}

export function rolesOf(config: Config, className: string | undefined, checks?: readonly Check[]): Roles {
  const declared = classesOf(config.trust);
  const named = declared.filter(({ id, risk }) => (className === undefined ? risk !== 'critical' : id === className));
  if (className !== undefined && named.length === 0)
    throw new UserError(`There is no class "${className}". ${suggest(className, idsOf(declared))}`);
  const kindOf = pathKinds(config, checks);
  return {
    classes: named,
    subjectOf(path) {
      const kind = kindOf(path);
      const isLeft = isHidden(path) || isSetup(path) || isLegal(path);
      return !isLeft && (kind === 'code' || kind === 'prose') ? kind : undefined;
    },
    isWanted: (path) => named.some(({ holds }) => holds(path)),
  };
}
