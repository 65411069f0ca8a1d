// Which ecosystem a suite or a file belongs to, in a repository that mixes several.
import { ECOSYSTEMS, type Ecosystem, type Suite } from '../../config/config.js';
import type { Package } from '../provider.js';

const command = (tools: string): RegExp =>
  new RegExp(`(^|[\\s;&|(/\\\\])(${tools})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`);

/** A tool is one that works on packages. `python check.py` and `go run ./check` could be about any. */
const SIGNS: Record<Ecosystem, { tools: RegExp; sources: RegExp }> = {
  javascript: {
    tools: command('npm|npx|pnpm|yarn|bunx?|turbo|nx|lerna|vitest|jest|mocha|tsc|eslint'),
    sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  },
  python: {
    tools: command(
      '(alibi_)?(pytest|unittest)(\\.py)?|tox|nox|uv|poetry|pdm|hatch|mypy|pyright|ruff|pylint|flake8|-m build',
    ),
    sources: /\.pyi?$/,
  },
  go: { tools: command('go (test|vet|build|install)|gotestsum|ginkgo|golangci-lint|staticcheck'), sources: /\.go$/ },
  cargo: { tools: command('cargo(?! run)'), sources: /\.rs$/ },
  jvm: { tools: command('mvn[wd]?|gradlew?'), sources: /\.(java|kt|scala|groovy)$/ },
};

/** Those whose provider tells each check's command which of their changes concern it. */
const LOCKFILES_OF_COMMANDS =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lock)$/;

export function isTracedToCommands(path: string): boolean {
  return LOCKFILES_OF_COMMANDS.test(path);
}

export function isEcosystem(id: string): id is Ecosystem {
  return ECOSYSTEMS.some((ecosystem) => ecosystem === id);
}

export function ecosystemOfSource(path: string): Ecosystem | undefined {
  return ECOSYSTEMS.find((ecosystem) => SIGNS[ecosystem].sources.test(path));
}

export function ecosystemsOfCommand({ run = '' }: Suite): Ecosystem[] {
  return ECOSYSTEMS.filter((ecosystem) => SIGNS[ecosystem].tools.test(run));
}

/** Whose packages `each: package` means. */
export function ecosystemOfSuite(suite: Suite, packages: readonly Package[]): Ecosystem | undefined {
  if (suite.ecosystem) return suite.ecosystem;
  const fits = (ecosystem: Ecosystem): boolean => {
    const own = packages.filter((found) => found.ecosystem === ecosystem);
    return suite.only?.every((name) => own.some(({ folder }) => (folder || '.') === name)) ?? own.length > 0;
  };
  const named = ecosystemsOfCommand(suite);
  // An npm command never gets another ecosystem's packages, even where it has none of its own.
  const candidates = named.includes('javascript') ? named : [...named, ...ECOSYSTEMS];
  return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}
