// The imports that run at load, and `__all__`.
import type { Tree } from '../../../../git/tree.js';
import { nameOf } from '../../../../util/paths.js';
import { inModule } from '../syntax/tree.js';
import { itemsIn } from '../syntax/validate-expressions.js';
import { COLLECTED, NAMES, PORTABLE_MODULES } from './library.js';
import type { Load } from './load.js';
import { plainCode } from './mentions.js';
import { filesOf, isPlainLookup, isStandard } from './modules.js';
import { IMPORTS } from './reflection.js';
import { assignmentOf, digestOf, importsOf, inside, textOf, type Decorated, type Imported } from './syntax.js';

export class Imports {
  /** The names that are bound before the first import that follows a definition, as one does that closes a circle. */
  boundEarly?: ReadonlySet<string>;
  private readonly loaded = new Set<string>();
  private readonly portable = new Set<string>();
  private readonly imported = new Set<string>();
  private readonly exports: { name: string; line: number }[] = [];

  constructor(
    private readonly load: Load,
    private readonly tree: Tree,
  ) {}

  add(statement: Decorated): void {
    const { load } = this;
    const { line } = statement;
    for (const imported of importsOf(statement)) {
      const { name, loads, source, member } = imported;
      if (source === '__future__') {
        // Only a docstring and its like may come before it.
        const before = [load.steps.length, load.top.bound.size, this.portable.size].join();
        load.effect(plainCode(line, `future ${member} ${before}`));
        continue;
      }
      this.loadModule(loads, line);
      const isStar = member === '*';
      // A test runner collects what an import brings.
      if (isStar || COLLECTED.test(name)) load.risk(`${name} from ${source} ${member}`, line);
      // Any name of a conftest may be a fixture or a hook, which tests get without naming it.
      if (nameOf(load.file.path) === 'conftest.py' && member !== undefined && !isStandard(source))
        for (const matters of ['added', 'removed'] as const)
          load.risk(`${name} from ${source} ${member}`, line, matters);
      // A star may hide what was bound before it.
      const hidden = isStar ? [...load.top.bound.keys()].join() : '';
      const code = plainCode(line, `${source} ${member} ${hidden}${load.file.directivesAt(statement.own)}`);
      const uses = [{ source, path: member && !isStar ? [member] : [] }];
      const isStrict = member !== undefined && !isStar && this.take(imported, member, line);
      load.declare(load.top, name, { ...code, uses, isAlias: true, isStrict });
      load.bind(load.top, name, 'unknown');
      this.imported.add(name);
    }
  }

  /** Whether the statement was an `__all__` of plain strings. Each listed name counts as declared by it. */
  addExports(statement: Decorated): boolean {
    const { load } = this;
    const { line } = statement;
    const { targets = [], value = [], isAugmented } = assignmentOf(statement) ?? {};
    if (digestOf(targets.flat()) !== '__all__' || isAugmented) return false;
    const names = itemsIn(inside(value[0])).map(textOf);
    const isList = value.length === 1 && (value[0]?.text === '[' || (value[0]?.text === '(' && names.length !== 1));
    if (!isList || !names.every((name) => name !== undefined)) return false;
    load.effect(plainCode(line, '__all__'));
    load.declare(load.top, '__all__', plainCode(line, load.file.digest(statement.own)));
    load.bind(load.top, '__all__', 'unknown');
    for (const name of names) {
      load.declarations.push({ ...plainCode(line, 'exported'), path: [name] });
      // Behind a star import, another file may need it at load.
      load.risk(`exports ${name}`, line, 'removed');
      this.exports.push({ name, line });
    }
    return true;
  }

  finish(): void {
    const { load } = this;
    load.declarations.push({ ...plainCode(1, [...this.portable].sort().join()), path: [IMPORTS] });
    // A star import fails on a listed name that the module lacks.
    for (const { name, line } of this.exports) {
      const evaluation = load.evaluation(load.top);
      evaluation.name([name]);
      for (const risk of evaluation.risks) load.risk(`exports ${risk}`, line);
    }
  }

  private filesOf(source: string): string[] {
    return filesOf({ path: this.load.file.path, source }, this.tree);
  }

  private loadModule(loads: string, line: number): void {
    const { load } = this;
    const digest = `${load.condition} import ${loads}`;
    if (this.loaded.has(digest)) return;
    this.loaded.add(digest);
    if (PORTABLE_MODULES.has(loads) && this.filesOf(loads).length === 0) return void this.portable.add(loads);
    // The module may import this one in turn, and then finds only what is bound by now.
    const defined = isStandard(loads) ? [] : [...load.top.bound.keys()].filter((name) => !this.imported.has(name));
    if (defined.some((name) => !name.startsWith('__'))) this.boundEarly ??= new Set(load.top.bound.keys());
    load.steps.push({ ...plainCode(line, `${digest} after ${defined.join()}`), loads });
  }

  /** Notes what taking a name from a module may do. Returns whether the module is the repository's. */
  private take({ source }: Imported, member: string, line: number): boolean {
    const { load, tree } = this;
    const [files, inner] = [this.filesOf(source), inModule(source, member)];
    const isOwn = files.length > 0;
    const isSure = isOwn ? files.every((file) => isPlainLookup(load.file.path, file, member, tree)) : NAMES.has(inner);
    if (!isSure) load.risk(`from ${source} import ${member}`, line);
    // Others may rely on the load of a module.
    const mayBeModule = this.filesOf(inner).length > 0 || (!isOwn && !isStandard(source) && /^[a-z]/.test(member));
    if (mayBeModule) this.loadModule(inner, line);
    return isOwn;
  }
}
