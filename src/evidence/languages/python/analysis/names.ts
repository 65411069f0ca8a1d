import { folderOf } from '../../../../util/paths.js';
import { ANY, ELSEWHERE, isExact, rooted } from '../../../../util/path-text.js';
import { scopeOf } from '../syntax/bindings.js';
import {
  inModule,
  lastName,
  type Binding,
  type ClassDefinition,
  type Expression,
  type FunctionDefinition,
  type Scope,
} from '../syntax/tree.js';
import { outsideValue, pathAttribute } from './library.js';
import { parameterValue, type Evaluation } from './parameters.js';
import {
  combine,
  concatenate,
  elementsOf,
  fromTexts,
  listOf,
  union,
  UNKNOWN,
  type Value,
  type Values,
} from './values.js';
import type { View } from './view.js';

/** Past this many steps from the expression that was asked about, a value counts as unknown. */
const DEEPEST = 120;

/** Works out what names and attributes hold, across scopes, classes and modules. */
export abstract class Names implements Evaluation {
  private readonly known = new Map<object, Values>();
  /** The names being worked out, innermost last, each with what its earlier assignments gave. */
  private readonly pending: { bindings: Binding[]; earlier: Values }[] = [];
  private depth = 0;

  constructor(readonly program: View) {}

  abstract valueOf(node: Expression): Values;

  resultOf(definition: FunctionDefinition): Values {
    return this.remembered(definition, () => union(definition.results.map((result) => this.valueOf(result))));
  }

  /** The folders of a package that is given as a module or by its name. */
  foldersOf(packages: Values | undefined, from: string): Values {
    const foldersAt = (name: string, importer: string): string[] => {
      if (!isExact(name)) return [ANY];
      const matches = this.program.find(importer, name);
      const folders = matches.map(({ files, stem }) => (files.includes(`${stem}.py`) ? folderOf(stem) : stem));
      if (folders.length === 0) folders.push(...this.program.dataPackages(name));
      return folders.length > 0 ? folders.map(rooted) : [ELSEWHERE];
    };
    return fromTexts(
      (packages ?? fromTexts(this.program.aliasesOf(from).map((path) => this.program.nameOf(path)))).flatMap(
        (value) => {
          if (value.kind === 'module') return foldersAt(value.name, value.from);
          return value.kind === 'text' ? foldersAt(value.text, from) : [value.kind === 'symbol' ? ELSEWHERE : ANY];
        },
      ),
    );
  }

  /** What depends on itself is unknown. */
  protected remembered(key: object, compute: () => Values): Values {
    const known = this.known.get(key);
    if (known) return known;
    if (this.depth > DEEPEST) return UNKNOWN;
    this.known.set(key, UNKNOWN);
    this.depth++;
    const values = compute();
    this.depth--;
    this.known.set(key, values);
    return values;
  }

  protected lookUp(name: string, start: Scope): Values {
    const bindings = scopeOf(name, start)?.bindings.get(name);
    if (bindings) return this.bound(bindings, start.path);
    const own = (textOf: (path: string) => string): Values => fromTexts(this.program.aliasesOf(start.path).map(textOf));
    if (name === '__file__') return own(rooted);
    if (name === '__path__') return listOf(own((path) => rooted(folderOf(path))));
    if (name === '__name__') return own((path) => this.program.nameOf(path));
    if (name === '__package__') return own((path) => this.program.nameOf(`${folderOf(path)}/__init__.py`));
    let scope = start;
    while (scope.parent) scope = scope.parent;
    return union([outsideValue(name), this.starred(scope, name)]);
  }

  /** What `from … import *` brings in under a name, however many modules pass it on. */
  private starred(start: Scope, name: string): Values {
    const found: Values[] = [];
    const passing = new Set([start]);
    for (const { stars, path } of passing) {
      for (const star of stars) {
        const scopes = this.scopesOf(star, path);
        if (scopes.length === 0) found.push(outsideValue(`${star}.${name}`));
        for (const scope of scopes) {
          const bindings = scope.bindings.get(name);
          if (bindings) found.push(this.bound(bindings, scope.path));
          else passing.add(scope);
        }
      }
    }
    return union(found);
  }

  private bound(bindings: Binding[], path: string): Values {
    const innermost = this.pending.at(-1);
    if (innermost?.bindings === bindings) return innermost.earlier;
    return this.remembered(bindings, () => {
      const state = { bindings, earlier: UNKNOWN };
      let values: Values = [];
      this.pending.push(state);
      for (const binding of bindings) {
        // `path = path.parent` builds on what came before, but in a loop nobody knows how often.
        state.earlier = values.length === 0 || (binding.type === 'value' && binding.repeats) ? UNKNOWN : values;
        values =
          binding.type === 'addition'
            ? this.added(values, this.valueOf(binding.value))
            : union([values, this.binding(binding, path)]);
      }
      this.pending.pop();
      return values;
    });
  }

  /** An addition may happen any number of times. */
  private added(values: Values, addition: Values): Values {
    const repeated = addition.flatMap((value) => (value.kind === 'list' ? listOf(elementsOf([value])) : [value]));
    return union(
      (values.length > 0 ? values : UNKNOWN).map((value) =>
        value.kind === 'text'
          ? [value, ...combine([[value], UNKNOWN], (a, b) => a + b)]
          : concatenate([value], repeated),
      ),
    );
  }

  private binding(binding: Binding, path: string): Values {
    switch (binding.type) {
      case 'value':
        return this.valueOf(binding.value);
      case 'import': {
        const { member } = binding;
        const module = this.module(binding.module, path);
        return member === undefined ? module : union(module.map((value) => this.attribute(value, member)));
      }
      case 'function':
        return [{ kind: 'function', definition: binding.definition }];
      case 'class':
        return [{ kind: 'class', definition: binding.definition }];
      case 'parameter':
        return parameterValue(this, binding.of, binding.index);
      default:
        return UNKNOWN;
    }
  }

  /** A name that the repository shares with an outside module may mean either. */
  protected module(name: string, from: string): Values {
    const matches = this.program.find(from, name);
    const own: Values = matches.length > 0 ? [{ kind: 'module', name, from }] : [];
    const isSurelyOwn = name.startsWith('.') || this.program.isOwn(from, name);
    return isSurelyOwn ? own : [...own, ...outsideValue(name)];
  }

  private scopesOf(name: string, from: string): Scope[] {
    return this.program
      .find(from, name)
      .flatMap(({ files, rest }) => (rest.length > 0 ? [] : files))
      .flatMap((path) => (path.endsWith('.py') && this.program.scopeAt(path)) || []);
  }

  protected attribute(value: Value, name: string): Values {
    switch (value.kind) {
      case 'symbol':
        return outsideValue(`${value.name}.${name}`);
      case 'text':
        return pathAttribute(value.text, name) ?? UNKNOWN;
      case 'content':
        return name === 'name' ? fromTexts([value.path]) : UNKNOWN;
      case 'module':
        return this.moduleAttribute(value, name);
      case 'class':
        return this.member(value.definition, name);
      default:
        return UNKNOWN;
    }
  }

  private moduleAttribute(module: Value & { kind: 'module' }, name: string): Values {
    const { from } = module;
    const scopes = this.scopesOf(module.name, from);
    if (name === '__path__') return listOf(this.foldersOf([module], from));
    if (/^__(file|name|package)__$/.test(name)) return union(scopes.map((scope) => this.lookUp(name, scope)));
    const inner = inModule(module.name, name);
    const isModule = this.program.find(from, inner).some(({ rest }) => rest.length === 0);
    const values = union([
      isModule ? [{ kind: 'module', name: inner, from }] : [],
      ...scopes.map((scope) => {
        const bindings = scope.bindings.get(name);
        if (isModule && bindings?.every(({ type }) => type === 'import')) return [];
        return bindings ? this.bound(bindings, scope.path) : this.starred(scope, name);
      }),
    ]);
    return values.length > 0 ? values : UNKNOWN;
  }

  /** A subclass may give it another value, and so may any user of product code. */
  private member(definition: ClassDefinition, name: string): Values {
    const isTestSide = this.program.isTestSide(definition.body.path);
    const family = new Set([definition, ...(isTestSide ? this.program.subclassesOf(definition) : [])]);
    for (const { bases } of family) {
      for (const base of bases)
        for (const value of this.valueOf(base)) if (value.kind === 'class') family.add(value.definition);
    }
    const found: Values[] = [];
    for (const { body } of family) {
      const bindings = body.bindings.get(name);
      if (bindings) for (const value of this.bound(bindings, body.path)) found.push(this.throughProperty(value));
    }
    const values = union(found);
    return isTestSide && values.length > 0 ? values : union([values, UNKNOWN]);
  }

  private throughProperty(value: Value): Values {
    const isProperty =
      value.kind === 'function' && value.definition.decorators.some((each) => lastName(each).endsWith('property'));
    return isProperty ? this.resultOf(value.definition) : [value];
  }
}
