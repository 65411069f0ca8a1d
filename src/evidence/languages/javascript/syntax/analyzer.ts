// The entry to everything that needs the full parser. It is imported lazily, since most files never do.
import { ensure } from '../../../../util/collections.js';
import { extensionOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isDeclarationFile, isScript } from '../files.js';
import { readJson } from '../json.js';
import type { TargetFinder } from '../resolve/targets.js';
import type { Import, Literal } from '../scan/scan-result.js';
import type { Effect } from '../../../effects/effect.js';
import { isUnplaced, mayTake, passedBy, usesPath, type Importer } from './callers.js';
import { effectsOf, effectsOn } from './effects.js';
import { Evaluator, type Callers, type Work } from './evaluator.js';
import { exportsOf } from './exports.js';
import { importsOf } from './imports.js';
import { imported, outsideModule } from './members.js';
import { parseModule, type ParsedModule } from './module.js';
import { fromData, gather, UNKNOWN, type Values } from './values.js';

export interface Analysis {
  imports: Import[];
  literals: Literal[];
  effects: Effect[];
}

/** Syntax trees are some fifty times the size of their source, so those of only so many bytes are kept. */
const MOST_KEPT = 3_000_000;
/** Each caller of a helper costs a parse. */
const MOST_CALLERS = 12;

/** The modules around those that are analyzed. */
export class Surroundings {
  private readonly parsed = new Map<string, ParsedModule>();
  private kept = 0;

  constructor(readonly tree: Tree) {}

  /** Throws when the file does not parse. */
  moduleAt(path: string): ParsedModule {
    return this.parsed.get(path) ?? this.keep(this.tree.deriveLarge(path, parseModule));
  }

  /** The same for a file to analyze, which is kept only if others may take values from it. */
  subjectAt(path: string): ParsedModule {
    const known = this.parsed.get(path);
    if (known) return known;
    const module = parseModule(path, this.tree.bytes(path));
    const hasExports = module.file.program.body.some(({ type }) => type.includes('Export'));
    return hasExports && this.kept < MOST_KEPT / 2 ? this.keep(module) : module;
  }

  private keep(module: ParsedModule): ParsedModule {
    if (this.kept > MOST_KEPT) {
      this.parsed.clear();
      this.kept = 0;
    }
    this.kept += this.tree.bytes(module.path).length;
    this.parsed.set(module.path, module);
    return module;
  }
}

/** It serves one file, so that no result depends on which files came before. */
export class Analyzer {
  /** The modules whose exports have been looked into. */
  readonly consulted = new Set<string>();
  private readonly exported = new Map<string, Values>();
  private readonly work: Work;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly targetsOf: TargetFinder,
    private readonly importersOf?: (path: string) => Importer[],
    stepsPerCall = Infinity,
  ) {
    this.work = { stepsPerCall };
  }

  /** Throws when the file does not parse. */
  analyze(path: string): Analysis {
    const evaluator = this.evaluatorOf(this.surroundings.subjectAt(path));
    const { file, parents, dialect } = evaluator.module;
    const found = isDeclarationFile(path) ? undefined : effectsOf(evaluator);
    return {
      ...importsOf(file, parents.keys(), dialect, found?.taken),
      effects: this.placed(evaluator.module, found?.effects ?? []),
    };
  }

  /** Tries again for paths with no known start, with what other modules pass to this one's functions. */
  private placed(module: ParsedModule, effects: Effect[]): Effect[] {
    const lines = new Set(effects.filter(isUnplaced).map(({ line }) => line));
    if (lines.size === 0 || !this.importersOf) return effects;
    const known = new Map<string, Values | undefined>();
    const evaluator = this.evaluatorOf(module, (name, index) =>
      ensure(known, `${index} ${name}`, () => this.passedTo(module.path, name, index)),
    );
    try {
      const again = effectsOn(evaluator, lines).filter(usesPath);
      return [...effects.filter((effect) => !usesPath(effect) || !lines.has(effect.line)), ...again];
    } catch {
      // A caller that cannot be followed may pass anything.
      return effects;
    }
  }

  /** Undefined when some call may not show, or passes what is not known. */
  private passedTo(path: string, name: string, index: number): Values | undefined {
    const { surroundings } = this;
    const callers = (this.importersOf?.(path) ?? []).filter(([importer, , specifier]) =>
      mayTake(surroundings.tree.text(importer), name, specifier),
    );
    if (callers.length > MOST_CALLERS || callers.some(([, blob, specifier]) => !blob || !specifier)) return undefined;
    let all: Values = [];
    for (const [importer, , specifier] of callers) {
      const values = passedBy(this.evaluatorOf(surroundings.moduleAt(importer)), specifier, name, index);
      if (!values || values.some(({ kind }) => kind === 'unknown')) return undefined;
      all = all.concat(values);
    }
    return all;
  }

  defaultExport(path: string): Values {
    return imported(this.exportsAt(path), 'default');
  }

  private evaluatorOf(module: ParsedModule, callers?: Callers): Evaluator {
    return new Evaluator(module, (specifier) => this.load(module.path, specifier), this.work, callers);
  }

  private load(importer: string, specifier: string): Values {
    const targets = this.targetsOf(importer, specifier);
    if (!targets) return outsideModule(specifier);
    if (targets.length === 0) return UNKNOWN;
    return gather(targets, ([path, blob]) => (blob === undefined ? UNKNOWN : this.exportsAt(path)));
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
