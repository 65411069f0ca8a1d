// The entry to everything that needs the full parser. It is imported lazily, since most files never do.
import { ensure } from '../../../core/collections.js';
import { extensionOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isDeclarationFile, isScript } from '../files.js';
import { readJson } from '../json.js';
import type { Resolver } from '../resolve/resolver.js';
import type { Import, Literal } from '../scan/scan-result.js';
import type { Effect } from './effect.js';
import { effectsOf } from './effects.js';
import { Evaluator } from './evaluator.js';
import { exportsOf } from './exports.js';
import { importsOf } from './imports.js';
import { imported, outsideModule } from './members.js';
import { parseModule } from './module.js';
import { fromData, UNKNOWN, type Values } from './values.js';

export interface Analysis {
  imports: Import[];
  literals: Literal[];
  effects: Effect[];
}

/** Syntax trees are some fifty times the size of their source, so only so many are kept. */
const MOST_KEPT = 200;

export class Analyzer {
  /** The modules whose exports have been looked into. */
  readonly consulted = new Set<string>();
  private readonly exported = new Map<string, Values>();

  /** `follows` says which imported modules are worth a parse to learn the values that they export. */
  constructor(
    private readonly tree: Tree,
    private readonly resolver: Resolver,
    private readonly follows: (path: string) => boolean,
  ) {}

  /** Throws when the file does not parse. `bytes` may be those of another version of it. */
  analyze(path: string, bytes = this.tree.bytes(path)): Analysis {
    if (this.exported.size > MOST_KEPT) this.exported.clear();
    const evaluator = this.evaluatorOf(path, bytes);
    const { file, parents, dialect } = evaluator.module;
    const found = isDeclarationFile(path) ? undefined : effectsOf(evaluator);
    return { ...importsOf(file, parents.keys(), dialect, found?.taken), effects: found?.effects ?? [] };
  }

  defaultExport(path: string): Values {
    return imported(this.exportsAt(path), 'default');
  }

  private evaluatorOf(path: string, bytes: Buffer): Evaluator {
    return new Evaluator(parseModule(path, bytes), (specifier) => this.load(path, specifier));
  }

  private load(importer: string, specifier: string): Values {
    const { files, status } = this.resolver.resolve(importer, specifier);
    if (status === 'outside') return outsideModule(specifier);
    const modules = files.filter((path) => this.tree.isFile(path) && !isDeclarationFile(path));
    return modules.length === 0
      ? UNKNOWN
      : modules.flatMap((path) => (this.follows(path) ? this.exportsAt(path) : UNKNOWN));
  }

  private exportsAt(path: string): Values {
    this.consulted.add(path);
    return ensure(this.exported, path, () => {
      // A cycle of imports meets this.
      this.exported.set(path, UNKNOWN);
      if (extensionOf(path) === '.json') {
        const data = readJson(this.tree, path);
        return data === undefined ? UNKNOWN : fromData(data);
      }
      if (!isScript(path)) return UNKNOWN;
      const bytes = this.tree.bytes(path);
      try {
        return exportsOf(this.evaluatorOf(path, bytes));
      } catch {
        // A module that does not parse is reported when it is itself analyzed.
        return UNKNOWN;
      }
    });
  }
}
