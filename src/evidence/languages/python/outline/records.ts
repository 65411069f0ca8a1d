// Classes whose fields are gone over at load.
import type { Documentation } from './definitions.js';
import type { Load, Namespace } from './load.js';
import { plainCode } from './mentions.js';
import { assignmentOf, digestOf, type Decorated } from './syntax.js';

/** The top level or a class, while its statements are walked. */
export interface Body {
  space: Namespace;
  documentation: Documentation;
  /** Of a record: it collects all but the methods. */
  fields?: Decorated[];
}

/** The fields of a record are steps. So are the names of methods that may clash with them, or with those that it gets. */
export function addRecord({ space, documentation, fields = [] }: Body, line: number, load: Load): void {
  const words = new Set(fields.flatMap(({ tokens }) => digestOf(tokens).split(/\W+/)));
  const clashes = [...space.bound.keys()].filter(
    (name) => /^_.*_$|^_(asdict|fields|make|replace)$/.test(name) || words.has(name),
  );
  load.effect(plainCode(line, clashes.join()));
  for (const field of fields) {
    const { targets = [], annotation = [], value = [] } = assignmentOf(field) ?? {};
    if (annotation.length === 0) load.step(field, space);
    else {
      // What its annotation names may change, as long as it is there.
      const evaluation = load.evaluation(space);
      if (!load.file.postpones) evaluation.kindOf(annotation, true);
      load.check(evaluation, field.line);
      documentation.shown.scan(annotation, 'annotation');
      const mentions = load.mentions(space).scan(evaluation.hasEffect ? field.tokens : value);
      load.effect(mentions.code(field.line, load.file.digest(field.own)));
      if (value.length > 0) load.bind(space, digestOf(targets.flat()), 'unknown');
    }
  }
}

/** A slot clashes with a member of its name. */
export function checkSlots({ line, tokens, block }: Decorated, space: Namespace, load: Load): void {
  const slots = digestOf(block?.find((each) => each.tokens[0]?.text === '__slots__')?.tokens ?? []);
  const clashes = slots.split(/\W+/).filter((word) => space.bound.has(word));
  if (slots) load.risk(`${digestOf(tokens)} ${slots} ${clashes.join()}`, line);
}
