import { extensionOf, nameOf } from '../../../util/paths.js';
import { isFixture } from '../../files/test-side.js';

/** Sources of extension modules, and what builds them. */
const NATIVE =
  /\.(pyx|pxd|pxi|pyx\.in|c|cc|cpp|cxx|cu|h|hh|hpp|i|m|rs|zig|f|f90|f95|pyf|cmake)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.(build|options))$/;

/** Installed packages that were committed: outside code, which is not read. */
export function isInstalled(path: string): boolean {
  return /(^|\/)(site-packages|node_modules|\.venv|\.tox|\.nox)\//.test(path);
}

export function isSource(path: string): boolean {
  return (path.endsWith('.py') || path.endsWith('.pyi')) && !isInstalled(path);
}

export function isCython(path: string): boolean {
  return extensionOf(path) === '.pyx';
}

export function isNative(path: string): boolean {
  return NATIVE.test(path);
}

export function isTestLike(path: string): boolean {
  return /^(test_.*|.*_test|tests)\.py$/s.test(nameOf(path));
}

/** A part of a project that is yet to be rendered, as with Cookiecutter or Copier. */
export function isTemplate(path: string): boolean {
  return /\{[{%]/.test(path);
}

/** Looks like a part of the repository's own projects, and is not. */
export function isSample(path: string): boolean {
  return isFixture(path) || isTemplate(path) || isInstalled(path);
}

/** Code that shows how a project is used. */
export function isShowcase(path: string): boolean {
  return /(^|\/)(examples?|samples?|demos?|docs?|benchmarks?)\//.test(path);
}
