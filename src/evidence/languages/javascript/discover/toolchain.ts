// The workflow steps that bring the Node and the package manager that a project is made for.
import type { SetupStep } from '../../../../config/setup-step.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt, tablesAt } from '../../../../util/formats/tables.js';
import { inFolder } from '../../../../util/paths.js';
import { textBehind } from '../../../files/linked-files.js';
import { nearestFile, pinnedVersion } from '../../../files/tool-versions.js';
import { PNPM_SETTINGS, type Manifest } from '../resolve/manifest.js';
import { LOCKFILES, type PackageManager } from '../resolve/workspace.js';

export interface Root {
  manifest: Manifest;
  manager: PackageManager;
}

type Inputs = NonNullable<SetupStep['with']>;

const USUAL_NODE = 24;
/** The majors of Node whose own Corepack is there, and knows the keys that the registry signs with. */
const HAS_COREPACK = [20, 22, 24];
/** The major that wrote a lockfile, by the first format that it wrote. Newest first. */
const WRITERS = {
  pnpm: [
    { format: 7, major: '9' },
    { format: 6, major: '8' },
    { format: 5.4, major: '7' },
    { format: 0, major: '6' },
  ],
  yarn: [
    { format: 7, major: '4' },
    { format: 5, major: '3' },
    { format: 0, major: '2' },
  ],
};

function devEngine({ fields }: Manifest, kind: 'runtime' | 'packageManager', name: string): string[] {
  const engines = tablesAt(fields, 'devEngines', kind);
  return engines.filter((engine) => engine['name'] === name).flatMap((engine) => stringsAt(engine, 'version'));
}

/** A version or a range. One with no upper end says nothing of what the project uses. */
function wantedVersion(tree: Tree, manifest: Manifest, tool: string, usual: number): string | undefined {
  const { fields, folder } = manifest;
  const ranges = [
    ...devEngine(manifest, tool === 'node' ? 'runtime' : 'packageManager', tool),
    ...stringsAt(fields, 'engines', tool),
  ];
  const isOpen = (range: string): boolean =>
    /^\*?$/.test(range) || Number(/(?:^|\|\|)\s*>=?\s*v?(\d+)[\w.*-]*\s*$/.exec(range)?.[1]) <= usual;
  return (
    stringsAt(fields, 'volta', tool)[0] ??
    pinnedVersion(tree, folder, tool, `${tool}js`) ??
    ranges.find((range) => !isOpen(range))
  );
}

const isPinned = ({ manifest, manager }: Root): boolean =>
  stringsAt(manifest.fields, 'packageManager').some((pin) => pin.startsWith(`${manager}@`));

function lockfileOf(tree: Tree, { manifest, manager }: Root): string | undefined {
  const names = Object.keys(LOCKFILES).filter((name) => LOCKFILES[name] === manager);
  return names.map((name) => inFolder(manifest.folder, name)).find((path) => tree.has(path));
}

function writerOf(tree: Tree, root: Root, manager: keyof typeof WRITERS): string | undefined {
  const path = lockfileOf(tree, root);
  const head = path === undefined ? '' : textBehind(tree, path).slice(0, 1000);
  const format = /^(?:lockfileVersion|__metadata:\s+version): *['"]?([\d.]+)/m.exec(head)?.[1];
  return WRITERS[manager].find((writer) => Number(format) >= writer.format)?.major;
}

/** Yarn 1 takes other flags than its successors. */
export function isClassicYarn(tree: Tree, root: Root): boolean {
  return writerOf(tree, root, 'yarn') === undefined && lockfileOf(tree, root) !== undefined;
}

/** 9 and 10 write one format. Where nothing lists the packages that may build, only 9 runs their scripts. */
function pnpmInputs(tree: Tree, root: Root): Inputs | undefined {
  const { manifest } = root;
  if (isPinned(root)) return manifest.folder === '' ? undefined : { package_json_file: manifest.path };
  const settings = textBehind(tree, inFolder(manifest.folder, PNPM_SETTINGS));
  const isLater =
    /^(?!packages|catalog)\w+:/m.test(settings) ||
    /BuiltDependencies/.test(JSON.stringify(manifest.fields?.['pnpm'] ?? '').replaceAll('neverBuilt', '')) ||
    stringsAt(manifest.fields, 'engines', 'pnpm').some((range) => /^>=?\s*10\b/.test(range));
  const writer = writerOf(tree, root, 'pnpm') ?? '9';
  return { version: wantedVersion(tree, manifest, 'pnpm', 10) ?? (writer === '9' && isLater ? '10' : writer) };
}

function nodeOf(tree: Tree, manifest: Manifest): { inputs: Inputs; major: number } {
  const file = nearestFile(tree, manifest.folder, '.nvmrc', '.node-version');
  const version = file
    ? textBehind(tree, file)
    : (wantedVersion(tree, manifest, 'node', USUAL_NODE) ?? `${USUAL_NODE}`);
  return {
    inputs: file ? { 'node-version-file': file } : { 'node-version': version },
    major: Number(/\d+/.exec(version)?.[0] ?? USUAL_NODE),
  };
}

/** The runners have Yarn 1, which also hands over to a release that the project keeps in its tree. */
function yarnSteps(tree: Tree, root: Root, node: number): SetupStep[] {
  const isKept = /^yarnPath:/m.test(textBehind(tree, inFolder(root.manifest.folder, '.yarnrc.yml')));
  const isOne = stringsAt(root.manifest.fields, 'packageManager').some((pin) => pin.startsWith('yarn@1.'));
  const writer = writerOf(tree, root, 'yarn');
  if (isKept || isOne || (!isPinned(root) && writer === undefined)) return [];
  const corepack = node > USUAL_NODE ? 'corepack' : 'corepack@0.31';
  return [
    ...(HAS_COREPACK.includes(node) ? [] : [`npm install --global --force ${corepack}`]),
    'corepack enable',
    ...(isPinned(root) ? [] : [`corepack install --global yarn@${writer}`]),
  ].map((run) => ({ run }));
}

function bunInputs(tree: Tree, root: Root): Inputs | undefined {
  const { folder, path } = root.manifest;
  const file = nearestFile(tree, folder, '.bun-version') ?? (isPinned(root) ? path : undefined);
  const version = pinnedVersion(tree, folder, 'bun');
  return file === undefined ? (version ? { 'bun-version': version } : undefined) : { 'bun-version-file': file };
}

/** The action fails where it is to cache and finds no lockfile. It would ask Yarn for its folder before Corepack is on. */
function cacheInputs(tree: Tree, root: Root): Inputs {
  const lockfile = lockfileOf(tree, root);
  if (lockfile === undefined) return isPinned(root) ? { 'package-manager-cache': 'false' } : {};
  if (root.manager !== 'npm' && root.manager !== 'pnpm') return {};
  return { cache: root.manager, ...(root.manifest.folder === '' ? {} : { 'cache-dependency-path': lockfile }) };
}

/** `roots` are the projects that are installed. The first decides Node, and the first of each manager its version. */
export function toolchainSteps(tree: Tree, roots: readonly [Root, ...Root[]]): SetupStep[] {
  const [pnpm, yarn, bun] = ['pnpm', 'yarn', 'bun'].map((name) => roots.find(({ manager }) => manager === name));
  const { inputs, major } = nodeOf(tree, roots[0].manifest);
  return [
    ...(pnpm ? [{ uses: 'pnpm/action-setup@v4', with: pnpmInputs(tree, pnpm) }] : []),
    { uses: 'actions/setup-node@v6', with: { ...inputs, ...cacheInputs(tree, roots[0]) } },
    ...(bun ? [{ uses: 'oven-sh/setup-bun@v2', with: bunInputs(tree, bun) }] : []),
    ...(yarn ? yarnSteps(tree, yarn, major) : []),
  ];
}
