// Code that a package's scripts generate.
import { isWithin } from '../../../../util/paths.js';
import { programName, type Command } from '../../../../util/shell/commands.js';
import { inputsOf, linkInputs } from '../../../generated/inputs.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import { isScript } from '../files.js';
import type { Resolver } from '../resolve/resolver.js';
import { isDelegation } from '../runners/scripts.js';

const GENERATES_NOTHING =
  /^((vue-)?tsc|eslint|oxlint|prettier|publint|babel|swc|esbuild|rollup|tsup|tsdown|vite|webpack|husky|simple-git-hooks|lefthook|rimraf|rm|mkdir|echo|)$/;

/** Gives a node what the generators among some commands may read. Their scripts are linked with their imports. */
export function linkGenerators(
  { facts, resolver }: { facts: FactsBuilder; resolver: Resolver },
  id: string,
  commands: readonly Command[],
  folder: string,
): void {
  const generators = commands.filter(
    ({ words }) => !GENERATES_NOTHING.test(programName(words[0] ?? '')) && !isDelegation(words),
  );
  if (generators.length === 0) return;
  const { tree } = resolver.layout;
  const command = generators.map(({ words }) => words.join(' ')).join('\n');
  const to = facts.group(
    `js-generated/${folder}/${command}`,
    `the generated code of ${folder || 'the root package'}`,
    (node) =>
      linkInputs(
        facts,
        node,
        inputsOf(tree, { folder, command }).filter((path) => !isScript(path) || !isWithin(folder, path)),
      ),
  );
  facts.depend(id, { to, kind: 'may use' }, { passive: true });
}
