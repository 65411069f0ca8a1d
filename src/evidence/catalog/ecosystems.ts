// Which ecosystem a suite or a file belongs to, in a repository that mixes several.
import type { Ecosystem, Suite } from '../../config/config.js';
import { nameOf } from '../../util/paths.js';
import { ECOSYSTEMS, fileNames, LANGUAGES } from '../languages/all.js';
import { ecosystemsOfLine } from '../languages/programs.js';
import type { Package } from './catalog.js';
import { namedIn } from './only.js';

const BY_EXTENSION = new Map(
  LANGUAGES.toReversed().flatMap(({ id, extensions }) => extensions.map((extension) => [extension, id])),
);
const TRACED_TO_COMMANDS = fileNames('tracedToCommands');

export function isTracedToCommands(path: string): boolean {
  return TRACED_TO_COMMANDS.includes(nameOf(path));
}

export function isEcosystem(id: string): boolean {
  return ECOSYSTEMS.includes(id);
}

export function ecosystemOfSource(path: string): Ecosystem | undefined {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}

export function ecosystemsOfCommand({ run = '' }: Suite): Ecosystem[] {
  return ecosystemsOfLine(run);
}

/** Whose packages `each: package` means. */
export function ecosystemOfSuite(suite: Suite, packages: readonly Package[]): Ecosystem | undefined {
  if (suite.ecosystem) return suite.ecosystem;
  const fits = (ecosystem: Ecosystem): boolean => {
    const own = packages.filter((found) => found.ecosystem === ecosystem);
    return (
      own.length > 0 && namedIn(suite.only ?? []).every((name) => own.some(({ folder }) => (folder || '.') === name))
    );
  };
  const named = ecosystemsOfCommand(suite);
  // An npm command never gets another ecosystem's packages, even where it has none of its own.
  const candidates = named.includes('javascript') ? named : [...named, ...ECOSYSTEMS];
  return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}
