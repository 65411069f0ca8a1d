import { cached, type CacheEntry } from '../../../../util/cache.js';
import type { Module } from '../syntax/tree.js';
import type { PythonEffect } from './effect.js';
import { effectsOf } from './effects.js';
import { Evaluator } from './evaluator.js';
import type { Program } from './program.js';
import { elementsOf, textsOf } from './values.js';
import { queriesOf, viewOf } from './view.js';

const TOO_INTRICATE: PythonEffect = {
  kind: 'opaque',
  boundary: 'unparsed',
  reach: 'code',
  detail: 'is too intricate to be followed',
  line: 1,
};

/** In a walk through history, a module is the same object for as long as its file is unchanged. */
const analyses = new WeakMap<Module, CacheEntry<readonly PythonEffect[]>>();

function namedPlugins(evaluator: Evaluator, { statements }: Module): PythonEffect[] {
  return statements.flatMap(({ target }) => {
    if (target?.type !== 'name' || target.name !== 'pytest_plugins') return [];
    const values = evaluator
      .valueOf(target)
      .flatMap((value) => (value.kind === 'list' ? elementsOf([value]) : [value]));
    const names = values.length === 0 ? [] : textsOf(values).flatMap((text) => text.split(','));
    return names.map((text): PythonEffect => ({ kind: 'import', text, line: target.line }));
  });
}

/** Each module has an evaluator of its own, so that no result depends on which modules came before. */
export function analyze(program: Program, module: Module): readonly PythonEffect[] {
  return cached(analyses, module, queriesOf(program), (queries) => {
    const evaluator = new Evaluator(viewOf(queries));
    try {
      return [...effectsOf(evaluator, module), ...namedPlugins(evaluator, module)];
    } catch (error) {
      // The evaluator's steps, or the stack, ran out.
      if (error instanceof RangeError) return [TOO_INTRICATE];
      throw error;
    }
  });
}
