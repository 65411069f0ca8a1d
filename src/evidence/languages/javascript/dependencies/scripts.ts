// Which scripts a command may come to run.
import { identityOf } from '../../../../util/canonical.js';
import { unique } from '../../../../util/collections.js';
import { listOf } from '../../../../util/words.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import { isSelfContained } from '../discover/programs.js';
import type { Manifest } from '../resolve/workspace.js';
import { isDelegation, scriptsCalled } from '../runners/scripts.js';
import { tablePart } from './manifest-parts.js';

interface ScriptUse {
  manifest?: Manifest;
  /** The manifest's scripts that run, or would if they existed. */
  called: Set<string>;
  /** The commands that may start scripts out of sight, as `make` and `turbo` do. */
  opaque: Command[];
}

/** `callsOwn` says that it was seen to call scripts of its own package. */
function isOpaque(command: Command, callsOwn: boolean): boolean {
  const [program, ...words] = command.words;
  // It goes to another package, or hands a whole command on, as in `nyc npm test`.
  const isHandedOn =
    (callsOwn && words.some((word) => /^(--prefix|--dir|--cwd|-C)(=|$)/.test(word))) ||
    words.some((word) => /^(npm|pnpm|yarn|bun)( |$)/.test(word));
  return (
    isDelegation(command.words) || isHandedOn || program === 'concurrently' || !(callsOwn || isSelfContained(command))
  );
}

/** What running `commands` and the scripts `names` comes to. */
export function useOf(
  manifest: Manifest | undefined,
  names: readonly string[],
  commands: readonly Command[] = [],
): ScriptUse {
  const use: ScriptUse = { manifest, called: new Set(), opaque: [] };
  const queue = [...commands];
  const call = (name: string): void => {
    for (const script of [`pre${name}`, name, `post${name}`].filter((each) => !use.called.has(each))) {
      use.called.add(script);
      if (manifest && Object.hasOwn(manifest.scripts, script))
        queue.push(...commandsOf(manifest.scripts[script] ?? ''));
    }
  };
  names.forEach(call);
  for (const command of queue) {
    const called = manifest ? scriptsCalled(command, manifest).names : [];
    called.forEach(call);
    if (isOpaque(command, called.length > 0)) use.opaque.push(command);
  }
  return use;
}

function labelOf(before: Record<string, string>, after: Record<string, string>): string {
  const edited = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return `the ${edited.length === 1 ? 'script' : 'scripts'} ${listOf(edited)}`.trim();
}

export class Scripts {
  constructor(
    private readonly facts: FactsBuilder,
    private readonly manifests: readonly Manifest[],
  ) {}

  /** With no `names`, all that it has or may get. */
  linkListed(from: string, { path }: Manifest, names?: readonly string[]): void {
    if (names?.length === 0) return;
    const to = this.facts.part(`js-scripts/${path}${names ? `/${identityOf(names)}` : ''}`, () => ({
      ...tablePart(path, ({ scripts }) => scripts, names),
      shown: { label: labelOf, edge: { kind: 'is written in', direct: true } },
    }));
    this.facts.depend(from, { to, kind: 'may run' });
  }

  linkAll(from: string, isNear: (folder: string) => boolean = () => true): void {
    for (const manifest of this.manifests) if (isNear(manifest.folder)) this.linkListed(from, manifest);
  }

  /** An opaque command is taken to run any script of the manifests that pass `isNear`. */
  link(from: string, { manifest, called, opaque }: ScriptUse, isNear?: (folder: string) => boolean): void {
    if (opaque.length > 0) this.linkAll(from, isNear);
    if (manifest) this.linkListed(from, manifest, [...called]);
  }

  /** For installing and the like, where an opaque command is taken to run only the scripts that it names. */
  linkNamed(from: string, { manifest, called, opaque }: ScriptUse): void {
    const words = unique(opaque.flatMap((command) => command.words));
    if (manifest) this.linkListed(from, manifest, [...called]);
    for (const other of words.length > 0 ? this.manifests : [])
      this.linkListed(from, other, [...useOf(other, words).called]);
  }
}
