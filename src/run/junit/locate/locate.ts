// Decides which check a case belongs to, from whichever names its dialect gives.
import { ensure, once } from '../../../util/collections.js';
import { extensionOf, inFolder } from '../../../util/paths.js';
import { MAX_IDENTITY_LENGTH } from '../limits.js';
import type { TestCase } from '../test-case.js';
import type { Checkout, PlacedCheck } from './checkout.js';
import { jvmFinder, pythonFinder } from './classes.js';
import type { FileFinder } from './files.js';
import { packageFinder } from './packages.js';
import type { Target } from './target.js';

const NOWHERE: Target = { checks: [] };
const SCRIPT = /\.[cm]?[jt]sx?$/;
const DOTTED = /^[^\s/\\:]+$/;

interface Names {
  file?: string;
  classname: string;
  suite: string;
  /** pytest reports a module that it cannot collect with no classname, and the module as the name. */
  module: string;
  isGo: boolean;
}

function namesOf({ file, classname, name, suite }: TestCase): Names {
  const usable = (text: string): string => (text.length > MAX_IDENTITY_LENGTH ? '' : text);
  return {
    file: file && usable(file),
    classname: usable(classname),
    suite: usable(suite.name),
    module: file && !file.endsWith('.py') ? '' : usable(classname || name),
    isGo: suite.isGo,
  };
}

export function locator(
  checks: readonly PlacedCheck[],
  checkout: Checkout,
  files: FileFinder,
): (testCase: TestCase) => Target {
  const python = pythonFinder(checks, files);
  const jvm = jvmFinder(checks, checkout);
  const packages = once(() => packageFinder(checks, checkout));
  const soleFolder = checks.length === 1 && checks.every(({ path }) => checkout.isFolder(path));

  /** A title may read like a file, so it counts only as the name of a check's own file. */
  function byTitle(title: string): Target | undefined {
    const target = extensionOf(title) === '' ? undefined : files.find(title);
    return target?.checks.some(({ path }) => !checkout.isFolder(path)) ? target : undefined;
  }

  function locate({ file, classname, suite, module, isGo }: Names): Target {
    // pytest's `file` is where a test is defined, which for an inherited test is not the module that ran.
    const byModule = DOTTED.test(module) && !isGo ? python(module) : undefined;
    if (byModule?.checks.length === 1) return byModule;
    if (file) return files.find(file) ?? (soleFolder && file[0] !== '/' ? { checks } : files.assume(file));
    if (isGo) return packages()(suite) ?? NOWHERE;
    if (byModule) return byModule;

    // Vitest, Playwright, nextest and Go name the suite and the class alike, and never with a title.
    const unit = classname === suite || classname === '' ? suite : '';
    const target =
      (unit ? packages()(unit) : undefined) ??
      (DOTTED.test(classname || suite) ? jvm(classname || suite) : undefined) ??
      (extensionOf(unit) === '' ? undefined : files.find(unit)) ??
      byTitle(classname) ??
      byTitle(suite) ??
      // JUnit 5 may put a display name in place of the class, which the suite still has.
      (DOTTED.test(suite) ? jvm(suite) : undefined);
    if (target) return target;
    // A job for one package ran only that package's tests, unless the report names another crate.
    if (soleFolder && !(unit && checks.some(isCrate))) return { checks };
    return SCRIPT.test(unit) ? files.assume(unit) : NOWHERE;
  }

  function isCrate({ path }: PlacedCheck): boolean {
    return checkout.isFile(inFolder(path, 'Cargo.toml'));
  }

  const known = new Map<string, Target>();
  return (testCase) => {
    const names = namesOf(testCase);
    return ensure(known, Object.values(names).join('\0'), () => locate(names));
  };
}
