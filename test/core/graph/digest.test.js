import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDigests } from '../../../src/core/graph/digest.js';
import { ForwardGraph } from '../../../src/core/graph/forward.js';
import { ReverseGraph } from '../../../src/core/graph/reverse.js';
import { campaign } from '../../support/fuzz.js';

const NODES = ['a/1', 'a/2', 'a/3', 'b/1', 'b/2', 'b/3', 'c/1'];
const FILES = [...NODES, 'b/no-node', 'c/no-node'];
const phase = fc.constantFrom(undefined, undefined, 'static', 'runtime');
const edges = fc.array(
  fc.record({ to: fc.constantFrom(...NODES, '//area'), phase, direct: fc.constantFrom(undefined, undefined, true) }),
  { maxLength: 2 },
);
const graphs = fc
  .array(edges, { minLength: NODES.length, maxLength: NODES.length })
  .map((all) => [
    ...all.map((uses, index) => ({ id: NODES[index], uses })),
    { id: '//area', paths: ['b/*'], uses: [] },
  ]);
const checks = fc.array(fc.record({ uses: edges, phase }), { minLength: 1, maxLength: 4 });

const digestsOf = (nodes, all, edited) =>
  all.map(checkDigests(new ForwardGraph(nodes, FILES), (id) => (id === edited ? 'new' : 'old')));

test('an edit changes the digests of the checks that it reaches, and no others', () => {
  fc.assert(
    fc.property(graphs, checks, fc.constantFrom(...FILES), (nodes, all, edited) => {
      const reverse = new ReverseGraph(nodes);
      const reached = all.map((check) => reverse.chainTo(check, reverse.reach([edited], check.phase)) !== undefined);
      const [before, after] = [digestsOf(nodes, all), digestsOf(nodes, all, edited)];
      expect(all.map((_, index) => before[index] !== after[index])).toEqual(reached);
      expect(all.map((check) => new ForwardGraph(nodes, FILES).dependenciesOf(check).has(edited))).toEqual(reached);
    }),
    campaign(500),
  );
});

test('a digest does not depend on the order of nodes, edges or checks', () => {
  fc.assert(
    fc.property(graphs, checks, (nodes, all) => {
      const turned = (items) => items.map((item) => ({ ...item, uses: item.uses.toReversed() })).reverse();
      expect(digestsOf(turned(nodes), turned(all)).reverse()).toEqual(digestsOf(nodes, all));
    }),
    campaign(300),
  );
});

test('a chain of 50,000 imports needs no deep stack', () => {
  const nodes = Array.from({ length: 50_000 }, (_, index) => ({ id: `${index}`, uses: [{ to: `${index + 1}` }] }));
  const all = [{ uses: [{ to: '0' }] }];
  expect(digestsOf(nodes, all, '50000')).not.toEqual(digestsOf(nodes, all));
});
