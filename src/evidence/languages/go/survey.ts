import type { Suite } from '../../../config/config.js';
import type { SetupStep } from '../../../config/setup-step.js';
import { unique } from '../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { globIn } from '../../../util/glob/index.js';
import { inFolder } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { usesToolsOf } from '../compiled/checks.js';
import type { Survey } from '../../provider.js';
import { isFixture } from '../../files/test-side.js';
import { collect } from './collect.js';
import { Modules, type Module } from './modules.js';
import { isPassedOver, readPackages, type GoFile, type GoPackage } from './packages.js';

const FOR_ONE_SYSTEM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64(le)?|riscv64|s390x|wasm)(_test)?\.go$/;

/** `go test ./...` passes over a package with no file for this system and these tags, where `go test .` would fail. */
const SKIP_IF_EXCLUDED = 'go list -e -f "{{.Error}}" . | grep -q "build constraints exclude all" || ';

function mayBeExcluded({ path, header, role }: GoFile): boolean {
  return (
    role === 'script' ||
    header.isConditional ||
    FOR_ONE_SYSTEM.test(path) ||
    header.imports.some(({ path: name }) => name === 'C')
  );
}

function suiteFor(packages: readonly GoPackage[]): Suite {
  const guard = packages.some(({ files }) => files.every(mayBeExcluded)) ? SKIP_IF_EXCLUDED : '';
  return { type: 'unit', each: 'package', run: `${guard}go test .`, cwd: EACH_PACKAGE_FOLDER };
}

function setupSteps(modules: Modules, { module }: GoPackage): SetupStep[] {
  const workspace = modules.workspaceAbove(module);
  const file = workspace ? inFolder(workspace.folder, 'go.work') : inFolder(module.folder, 'go.mod');
  return [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': file, 'cache-dependency-path': '**/go.sum' } }];
}

/** What a module requires or replaces cannot be told from a part of its file, and Go would not build it. */
function assertReadable(modules: Modules, packages: readonly GoPackage[]): void {
  for (const module of unique(packages.map((found) => found.module))) {
    for (const [name, owner] of Object.entries({ 'go.mod': module, 'go.work': modules.workspaceAbove(module) })) {
      const line = owner?.file.brokenAt;
      if (owner && line !== undefined)
        throw new Error(`${inFolder(owner.folder, name)} cannot be read at line ${line}.`);
    }
  }
}

export async function survey(tree: Tree): Promise<Survey> {
  const modules = await Modules.read(tree);
  const all = await readPackages(tree, modules);
  const packages = [...all.values()]
    .filter((found) => !isPassedOver(found) && !isFixture(inFolder(found.module.folder, 'go.mod')))
    .filter(({ files }) => files.some(({ role }) => role !== 'script'));

  // Go refuses to work in a module that the go.work above it leaves out.
  const isLeftOut = (module: Module): boolean => {
    const workspace = modules.workspaceAbove(module);
    return workspace !== undefined && !modules.membersOf(workspace).includes(module);
  };
  const listed = packages.filter(({ module }) => !isLeftOut(module));
  const leftOut = packages.filter(({ module }) => isLeftOut(module));
  const suites: Record<string, Suite> = {};
  if (listed.length > 0) suites['go'] = suiteFor(listed);
  if (leftOut.length > 0)
    suites['go-standalone'] = {
      ...suiteFor(leftOut),
      only: leftOut.map(({ folder }) => folder || '.'),
      env: { GOWORK: 'off' },
    };

  const [outermost] = packages.toSorted((a, b) => a.module.folder.length - b.module.folder.length);
  return {
    packages: packages.map(({ folder, module }) => ({
      name: modules.importPathOf(folder),
      folder,
      needs: [],
      listed: !isLeftOut(module),
      sources: [globIn(folder, '*.go')],
    })),
    suites,
    suiteGaps: [],
    testFiles: listed.flatMap(({ files }) => files.filter(({ role }) => role === 'test').map(({ path }) => path)),
    setupSteps: (wanted) => (outermost && usesToolsOf('go', wanted) ? setupSteps(modules, outermost) : []),
    async collect(catalog, given) {
      assertReadable(modules, packages);
      return collect(catalog, given, tree, modules, all);
    },
  };
}
