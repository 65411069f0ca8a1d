// The entry to everything that needs the full parser. It is imported lazily, since most files never do.
import { ensure } from '../../../../util/collections.js';
import { extensionOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isDeclarationFile, isScript } from '../files.js';
import { readJson } from '../json.js';
import type { TargetFinder } from '../resolve/targets.js';
import type { Import, Literal } from '../scan/scan-result.js';
import type { Effect } from '../../../effects/effect.js';
import { effectsOf } from './effects.js';
import { Evaluator } from './evaluator.js';
import { exportsOf } from './exports.js';
import { importsOf } from './imports.js';
import { imported, outsideModule } from './members.js';
import { parseModule, type ParsedModule } from './module.js';
import { fromData, UNKNOWN, type Values } from './values.js';

export interface Analysis {
  imports: Import[];
  literals: Literal[];
  effects: Effect[];
}

/** Syntax trees are some fifty times the size of their source, so only so many are kept. */
const MOST_KEPT = 200;

/** The modules around those that are analyzed. */
export class Surroundings {
  private readonly parsed = new Map<string, ParsedModule>();

  constructor(readonly tree: Tree) {}

  /** Throws when the file does not parse. */
  moduleAt(path: string): ParsedModule {
    if (this.parsed.size > MOST_KEPT) this.parsed.clear();
    return ensure(this.parsed, path, () => this.tree.derive(path, parseModule));
  }
}

/** It serves one file, so that no result depends on which files came before. */
export class Analyzer {
  /** The modules whose exports have been looked into. */
  readonly consulted = new Set<string>();
  private readonly exported = new Map<string, Values>();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly targetsOf: TargetFinder,
  ) {}

  /** Throws when the file does not parse. */
  analyze(path: string): Analysis {
    const evaluator = this.evaluatorOf(parseModule(path, this.surroundings.tree.bytes(path)));
    const { file, parents, dialect } = evaluator.module;
    const found = isDeclarationFile(path) ? undefined : effectsOf(evaluator);
    return { ...importsOf(file, parents.keys(), dialect, found?.taken), effects: found?.effects ?? [] };
  }

  defaultExport(path: string): Values {
    return imported(this.exportsAt(path), 'default');
  }

  private evaluatorOf(module: ParsedModule): Evaluator {
    return new Evaluator(module, (specifier) => this.load(module.path, specifier));
  }

  private load(importer: string, specifier: string): Values {
    const targets = this.targetsOf(importer, specifier);
    if (!targets) return outsideModule(specifier);
    if (targets.length === 0) return UNKNOWN;
    return targets.flatMap(([path, blob]) => (blob === undefined ? UNKNOWN : this.exportsAt(path)));
  }

  private exportsAt(path: string): Values {
    this.consulted.add(path);
    return ensure(this.exported, path, () => {
      // A cycle of imports meets this.
      this.exported.set(path, UNKNOWN);
      if (extensionOf(path) === '.json') {
        const data = readJson(this.surroundings.tree, path);
        return data === undefined ? UNKNOWN : fromData(data);
      }
      if (!isScript(path)) return UNKNOWN;
      // A missing blob is not a syntax error.
      this.surroundings.tree.bytes(path);
      try {
        return exportsOf(this.evaluatorOf(this.surroundings.moduleAt(path)));
      } catch {
        // A module that does not parse is reported when it is itself analyzed.
        return UNKNOWN;
      }
    });
  }
}
