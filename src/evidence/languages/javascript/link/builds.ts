// A build script hands all sources to a compiler, yet each output is made from its own source and what that imports.
import { append, ensure, once, unique } from '../../../../util/collections.js';
import { isFileNode } from '../../../../core/plan/input.js';
import { textBehind } from '../../../files/linked-files.js';
import { isTestFile } from '../../../files/test-side.js';
import { linkInputs } from '../../../generated/inputs.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import type { Edge, Link } from '../../../graph/kinds.js';
import { isScript, isToolConfig } from '../files.js';
import type { Linker } from './linker.js';
import { linkMentions } from './mentions.js';

const COMPILERS = /^((vue-)?tsc|tsgo|babel|swc|esbuild|rollup|rolldown|tsup|tsdown|vite|webpack|rspack)$/;
/** A build that joins its entries makes one output of them all. */
const JOINS =
  /multi-?entry|[-'"]concat\b|\b(outfile|outFile|file)\s*:\s*['"]|\bentry\s*:\s*(\[\s*\.\.\.)?(\w+\.)?(glob\w*|sync)\(/;
const WEAK = { guess: true, passive: true };

/** A node for the sources that one file of a build hands on. `covers` says whether an output's own is among them. */
interface Batch {
  node: string;
  script: string;
  covers: (source: string) => boolean;
}

const isRun = ({ to, kind }: Edge): boolean =>
  isFileNode(to) && ['runs', 'is set up by', 'imports', 'loads'].includes(kind);

/** Finds the files that run when a node does. */
function runFinder({ nodes }: FactsBuilder): (start: string) => Set<string> {
  const known = new Map<string, string[]>();
  const runAt = (id: string): string[] =>
    ensure(known, id, () => unique((nodes.get(id)?.uses ?? []).filter(isRun).map(({ to }) => to)));
  return (start) => {
    const reached = new Set([start]);
    for (const id of reached) for (const to of runAt(id)) reached.add(to);
    return reached;
  };
}

/** Takes from a script its patterns that match an output's source, and the reach of the compilers that it starts. */
function takeBatches({ facts, resolver }: Linker, script: string, mapped: ReadonlySet<string>): Batch[] {
  const batches: Batch[] = [];
  const batch = (name: string, covers: Batch['covers']): string => {
    const node = facts.group(`js-compiled/${script}/${name}`, `what ${script} compiles`);
    batches.push({ node, script, covers });
    return node;
  };
  const uses = facts.nodes.get(script)?.uses ?? [];
  const joins = once(() => JOINS.test(textBehind(resolver.layout.tree, script)));
  const patterns = unique(uses.flatMap(({ kind, to }) => (kind === 'names' && !isFileNode(to) ? to : []))).flatMap(
    (id) => {
      const paths = (facts.nodes.get(id)?.uses ?? []).map(({ to }) => to);
      // A pattern for tests says what the build leaves out.
      const leavesOut = paths.length > 0 && paths.every(isTestFile);
      if (!leavesOut && (!paths.some((path) => mapped.has(path)) || joins())) return [];
      const matched = new Set(paths);
      const node = batch(id, (source) => matched.has(source) || leavesOut);
      return { id, matched, node, copied: [...matched].filter((path) => !isScript(path)) };
    },
  );
  for (const edge of uses.splice(0)) {
    // A string that names a folder is also linked to the folder's index.
    const isIndex = /(^|\/)index\.\w+$/.test(edge.to);
    const pattern =
      edge.kind === 'names' && patterns.find(({ id, matched }) => id === edge.to || (isIndex && matched.has(edge.to)));
    if (!pattern) {
      uses.push(edge);
      continue;
    }
    facts.depend(pattern.node, edge, WEAK);
    // What is no code may be copied beside the output, where any module can read it.
    for (const to of pattern.copied) facts.depend(script, { ...edge, to }, WEAK);
  }
  for (const boundary of facts.boundaries)
    if (boundary.path === script && COMPILERS.test(boundary.program ?? '')) boundary.node = batch('', () => true);
  return batches;
}

/** Adds each edge once. Thousands of a node's edges may lead to the same few batches. */
function batchLinker(facts: FactsBuilder): (from: string, link: Link, batches: Iterable<string>) => void {
  const linked = new Map<string, Set<string>>();
  return (from, link, batches) => {
    const known = ensure(linked, [from, link.kind, link.line, link.phase, link.direct].join('\0'), () => new Set());
    for (const to of batches) if (!known.has(to) && known.add(to)) facts.depend(from, { ...link, to }, WEAK);
  };
}

/** Whatever runs a build's script for itself, as a test or a `pretest` may, keeps all that the script reaches. */
function linkOtherUsers(facts: FactsBuilder, own: ReadonlySet<string>, batches: readonly Batch[]): void {
  const runBy = runFinder(facts);
  const batchNodes = new Set(batches.map(({ node }) => node));
  const held = new Map<string, string[]>();
  for (const file of [...own].filter(isFileNode)) {
    const run = runBy(file);
    for (const { node, script } of batches) if (run.has(script)) append(held, file, node);
  }
  const link = batchLinker(facts);
  for (const { id, uses } of facts.nodes.values()) {
    const isBuild = own.has(id) || batchNodes.has(id);
    for (const edge of isBuild ? [] : uses.filter(({ to, direct }) => !direct && held.has(to)))
      link(id, edge, held.get(edge.to) ?? []);
  }
}

/** A config's globs are otherwise taken for the files that its tool works on one by one. */
function linkJoinedEntries(linker: Linker, config: string): void {
  const globs = linker.sources.get(config)?.literals.filter(({ text }) => text.includes('*')) ?? [];
  if (globs.length === 0 || !JOINS.test(textBehind(linker.resolver.layout.tree, config))) return;
  const untraced = globs.map((glob) => ({ ...glob, traced: undefined }));
  linkMentions(linker, config, untraced, () => false, false);
}

/** The values of a global `const enum` are compiled into files that do not import it. */
function globalEnums({ facts, sources, resolver }: Linker): string[] {
  const isGlobal = (text: string): boolean =>
    /\bconst\s+enum\b/.test(text) && (/\bdeclare\s+(global|module)\b/.test(text) || !/^(import|export)\b/m.test(text));
  return [...sources.values()]
    .flatMap(({ path, unreadable }) => (/\.[cm]?tsx?$/.test(path) && unreadable === undefined ? path : []))
    .filter((path) => !facts.isTestSide(path) && isGlobal(textBehind(resolver.layout.tree, path)));
}

/** Call it once all else is linked. */
export function narrowBuilds(linker: Linker): void {
  const { facts, outputs, resolver } = linker;
  const { tree } = resolver.layout;
  // Scripts that are no modules are joined end to end, so their output is made from all of them.
  const isModule = (path: string): boolean =>
    isScript(path) && tree.isFile(path) && /\b(exports?|import|require)\b/.test(tree.text(path));
  const mapped = new Set(unique(outputs.flatMap(({ sources }) => sources)).filter(isModule));
  const runBy = runFinder(facts);
  const builds = new Map(unique(outputs.map(({ build }) => build)).map((build) => [build, runBy(build)]));
  const own = new Set([...builds.values()].flatMap((files) => [...files]));
  const scripts = mapped.size > 0 ? [...own].filter(isFileNode) : [];
  for (const config of scripts.filter(isToolConfig)) linkJoinedEntries(linker, config);
  const batches = scripts.flatMap((script) => takeBatches(linker, script, mapped));
  if (batches.length === 0) return;
  linkOtherUsers(facts, own, batches);
  const enums = globalEnums(linker);
  for (const script of unique(batches.map((batch) => batch.script)))
    for (const to of enums) facts.depend(script, { to, kind: 'is built with' }, WEAK);
  const written = new Map<string, Set<string>>();
  const linkBatches = batchLinker(facts);
  const batchesOf = new Map(
    [...builds].map(([build, run]) => [build, batches.filter(({ script }) => run.has(script))]),
  );
  const lists = new Map<string, string[]>();
  const uncovered = (build: string, sources: readonly string[]): string[] => {
    const known = sources.filter((source) => mapped.has(source));
    return ensure(lists, [build, ...known].join('\0'), () =>
      (batchesOf.get(build) ?? []).filter((batch) => !known.some(batch.covers)).map(({ node }) => node),
    );
  };
  for (const { from, build, sources, link, isWhole } of outputs) {
    // A build names its own output in order to write it.
    if (link.kind === 'names' && builds.get(build)?.has(from)) {
      if (isWhole) ensure(written, from, () => new Set()).add(`${link.line} ${build}`);
      continue;
    }
    linkBatches(from, link, uncovered(build, sources));
  }
  for (const [from, places] of written) {
    const uses = facts.nodes.get(from)?.uses ?? [];
    for (const edge of uses.splice(0))
      if (edge.kind !== 'names' || !places.has(`${edge.line} ${edge.to}`)) uses.push(edge);
  }
}

/** Prisma writes its client into node_modules, from a schema that may lie in any package. */
export function linkGeneratedPackages({ facts, resolver, packageImports }: Linker): void {
  const { tree } = resolver.layout;
  for (const { from, installed, link } of packageImports) {
    if (!installed.some(({ name }) => name === '@prisma/client' || name === '.prisma')) continue;
    const to = facts.group('js-prisma', "Prisma's client", (id) =>
      linkInputs(
        facts,
        id,
        tree.paths.filter((path) => path.endsWith('.prisma')),
      ),
    );
    facts.depend(from, { ...link, to }, { passive: true });
  }
}
