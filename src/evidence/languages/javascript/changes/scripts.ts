// Which edited scripts a command may come to run.
import { unique } from '../../../../util/collections.js';
import { listOf } from '../../../../util/words.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import { isSelfContained } from '../discover/programs.js';
import type { Manifest } from '../resolve/workspace.js';
import { isDelegation, scriptsCalled } from '../runners/scripts.js';
import type { ManifestEdit } from './manifest-edit.js';

export interface ScriptUse {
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

export class ScriptEdits {
  constructor(
    private readonly facts: FactsBuilder,
    private readonly edits: ReadonlyMap<string, ManifestEdit>,
  ) {}

  /** The manifest with its removed scripts put back. */
  withRemoved(manifest: Manifest): Manifest {
    return { ...manifest, scripts: { ...this.edits.get(manifest.path)?.before.scripts, ...manifest.scripts } };
  }

  /** What running `commands` and the scripts `names` comes to. */
  useOf(given: Manifest | undefined, names: readonly string[], commands: readonly Command[] = []): ScriptUse {
    const manifest = given && this.withRemoved(given);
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

  private linkEach(from: string, mayRun: (edit: ManifestEdit, script: string) => boolean): void {
    for (const [path, edit] of this.edits) {
      const scripts = edit.scripts.filter((script) => mayRun(edit, script));
      if (scripts.length === 0) continue;
      const label = `the ${scripts.length > 1 ? 'scripts' : 'script'} ${listOf(scripts)}`;
      const to = this.facts.group(`js-scripts/${path}/${scripts.join()}`, label, (id) =>
        this.facts.depend(id, { to: path, kind: 'is written in', direct: true }, { guess: true }),
      );
      this.facts.depend(from, { to, kind: 'may run' });
    }
  }

  /** An opaque command is taken to run any script of the manifests that pass `isNear`. */
  link(from: string, { manifest, called, opaque }: ScriptUse, isNear: (folder: string) => boolean = () => true): void {
    this.linkEach(
      from,
      ({ after }, script) =>
        (after.path === manifest?.path && called.has(script)) || (opaque.length > 0 && isNear(after.folder)),
    );
  }

  /** For installing and the like, where an opaque command is taken to run only the scripts that it names. */
  linkNamed(from: string, { manifest, called, opaque }: ScriptUse): void {
    const words = unique(opaque.flatMap((command) => command.words));
    this.linkEach(
      from,
      ({ after }, script) =>
        (after.path === manifest?.path && called.has(script)) || this.useOf(after, words).called.has(script),
    );
  }

  linkAll(from: string, isNear: (folder: string) => boolean): void {
    this.linkEach(from, ({ after }) => isNear(after.folder));
  }
}
