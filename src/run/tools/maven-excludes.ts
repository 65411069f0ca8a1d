// `-am` also tests the modules that it builds. Surefire and Failsafe are told to pass over those modules' classes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { attempt } from '../../util/errors.js';
import { inFolder, nameOf, withoutExtension } from '../../util/paths.js';
import { decodeText } from '../../util/text.js';
import { filesUnder } from '../confinement.js';
import type { ToolStep } from './tool.js';

const TEST_CLASS = /^(Test|IT)\w*$|^\w*(Tests?|TestCase|IT|ITCase|Spec|Suite)$/;
/** A module may then run another's test classes, or fail for want of its own. */
const FORBIDS_EXCLUDING =
  /dependenciesToScan|test(Source|Classes|Output)Directory|add-test-source|failIfNoTests|excludesFile|jacoco[^]*<goal>\s*check\s*</i;
/** A file of excludes takes the place of this default. */
const NESTED_CLASSES = '**/*$*';

export function exclusionFlags({ checks, others = [], root, cwd, scratch, words }: ToolStep): string[] {
  const classesOf = (modules: readonly DispatchedCheck[]): string[] =>
    modules.flatMap(({ path = '.' }) =>
      filesUnder(join(root, path, 'src/test'))
        .filter((file) => /^(java|kotlin|scala|groovy)\/.*\.(java|kt|scala|groovy)$/.test(file))
        .map((file) => withoutExtension(file.slice(file.indexOf('/') + 1))),
    );
  const read = (path: string): string => attempt(() => decodeText(readFileSync(join(root, path)))) ?? '';
  const poms = filesUnder(root).filter((path) => nameOf(path) === 'pom.xml' && !/(^|\/)(src|target)\//.test(path));
  const settings = [...poms.map(read), read(inFolder(cwd, '.mvn/maven.config')), words.join(' ')];
  if (settings.some((text) => FORBIDS_EXCLUDING.test(text))) return [];

  const kept = new Set(classesOf(checks).map(nameOf));
  const excluded = classesOf(others).filter((path) => TEST_CLASS.test(nameOf(path)) && !kept.has(nameOf(path)));
  if (excluded.length === 0) return [];
  // Where the build may have excludes of its own, it may mean to run nested classes.
  const mayHaveExcludes =
    /<parent[\s>]/.test(read(inFolder(cwd, 'pom.xml'))) ||
    settings.some((text) => /(surefire|failsafe)-plugin((?!<\/plugin>)[^])*<excludes/.test(text));
  const file = join(scratch, 'maven-excludes.txt');
  const lines = [...excluded.map((path) => `${path}.java`), ...(mayHaveExcludes ? [] : [NESTED_CLASSES])];
  writeFileSync(file, `${lines.join('\n')}\n`);
  return [`-Dsurefire.excludesFile=${file}`, `-Dfailsafe.excludesFile=${file}`];
}
