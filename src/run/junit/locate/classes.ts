// Dotted names: pytest's modules and the JVM's classes.
import { append, once } from '../../../util/collections.js';
import { extensionOf, inFolder, withoutExtension } from '../../../util/paths.js';
import type { Checkout, PlacedCheck } from './checkout.js';
import type { FileFinder } from './files.js';
import { endingsOf, type Target } from './target.js';

const JVM_LANGUAGES = { java: '.java', kotlin: '.kt', scala: '.scala', groovy: '.groovy' };
const JVM_EXTENSIONS = new Set(Object.values(JVM_LANGUAGES));

type Finder = (name: string) => Target | undefined;

const dotted = (path: string): string => withoutExtension(path).replaceAll('/', '.');

/** The name, then each shorter one that leaves off only a class: `a.b.C.D`, `a.b.C`, `a.b`. */
function withoutClasses(name: string): string[] {
  const parts = name.split('.');
  const names = [name];
  while (parts.length > 1 && /^[\p{Lu}_]/u.test(parts.pop() ?? '')) names.push(parts.join('.'));
  return names;
}

function indexByEnding(index: Map<string, PlacedCheck[]>, check: PlacedCheck): void {
  for (const ending of endingsOf(check.path)) append(index, dotted(ending), check);
}

export function pythonFinder(checks: readonly PlacedCheck[], files: FileFinder): Finder {
  // A folder's name may hold a dot, so that the module's name cannot be turned back into a path.
  const byModule = new Map<string, PlacedCheck[]>();
  for (const check of checks) if (extensionOf(check.path) === '.py') indexByEnding(byModule, check);
  return (name) => {
    for (const module of withoutClasses(name)) {
      const matches = byModule.get(module);
      const target = files.find(`${module.replaceAll('.', '/')}.py`) ?? (matches && { checks: matches });
      if (target) return target;
    }
    return undefined;
  };
}

export function jvmFinder(checks: readonly PlacedCheck[], checkout: Checkout): Finder {
  const byClass = once(() => {
    const index = new Map<string, PlacedCheck[]>();
    for (const check of checks) {
      if (JVM_EXTENSIONS.has(extensionOf(check.path))) indexByEnding(index, check);
      else if (checkout.isFolder(inFolder(check.path, 'src/test'))) {
        // Maven and Gradle keep a module's test classes here.
        const sources = Object.keys(JVM_LANGUAGES).flatMap((language) =>
          checkout.list(inFolder(check.path, `src/test/${language}`)),
        );
        for (const source of sources) if (JVM_EXTENSIONS.has(extensionOf(source))) append(index, dotted(source), check);
      }
    }
    return index;
  });
  return (name) => {
    // A nested class follows a `$`, and Surefire's reportNameSuffix is in brackets.
    const matches = withoutClasses(name.replace(/[$(].*/s, '')).flatMap((outer) => [byClass().get(outer) ?? []]);
    const found = matches.find((candidates) => candidates.length > 0);
    return found && { checks: found };
  };
}
