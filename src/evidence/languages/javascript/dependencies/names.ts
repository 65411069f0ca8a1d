// The ways in which a config, a script or a string refers to an installed package.
import { unique } from '../../../../util/collections.js';
import { splitName } from '../lockfiles/lockfile.js';
import { splitSpecifier } from '../resolve/subpaths.js';

/** Commands that are not named after their package. */
const PACKAGES_BY_COMMAND = new Map([
  ['tsc', ['typescript']],
  ['tsgo', ['@typescript/native-preview']],
  ['changeset', ['@changesets/cli']],
  ['attw', ['@arethetypeswrong/cli']],
  ['ng', ['@angular/cli']],
  ['run-s', ['npm-run-all', 'npm-run-all2']],
  ['run-p', ['npm-run-all', 'npm-run-all2']],
  ['npm-run-all', ['npm-run-all2']],
]);

const ROLE = '(?:plugin|preset|config|environment|runner|reporter|formatter|resolver|transform)';
const WITH_ROLE = new RegExp(`^(@[^/]+/)?(?:([\\w-]+?)-)?${ROLE}(?:-(.+))?$`);

/** The package that a word may name: `kit/sub`, `kit@2`, `./node_modules/kit/cli.js`. */
export function packageNamed(word: string): string {
  const specifier = word.includes('node_modules/') ? word.replace(/^.*node_modules\/(\.bin\/)?/, '') : word;
  return splitName(splitSpecifier(specifier).name)[0];
}

export function wordsIn(text: string): string[] {
  return unique(text.match(/[\w@][\w@./-]*/g) ?? []);
}

export interface Plugin {
  name: string;
  /** The tool that loads it. */
  host: string;
  /** What that tool's config may write: `react` for `eslint-plugin-react`, `@babel/env` for `@babel/preset-env`. */
  short: string;
}

export function asPlugin(name: string): Plugin | undefined {
  const [isPlugin, scope = '', host = scope.slice(1, -1), rest = ''] = WITH_ROLE.exec(name) ?? [];
  return isPlugin === undefined ? undefined : { name, host, short: `${scope}${rest}`.replace(/\/$/, '') };
}

/** A plain word such as "debug" is in a text by chance more often than not. */
export function isDistinctive(name: string): boolean {
  return /[/-]/.test(name);
}

export function packagesBehind(command: string): string[] {
  return [command, ...(PACKAGES_BY_COMMAND.get(command) ?? [])];
}

export function isTypesPackage(name: string): boolean {
  return name.startsWith('@types/');
}

export function typesPackageOf(name: string): string {
  return `@types/${name.replace(/^@(.*?)\//, '$1__')}`;
}
