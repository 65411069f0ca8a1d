// One vitest project, from its evaluated config.
import { escapeGlob } from '../../../../util/glob/index.js';
import { filesMatching } from '../../../files/matching.js';
import { isScript } from '../files.js';
import { jsxRuntimes } from '../scan/comments.js';
import type { Values } from '../syntax/values.js';
import { flagValues } from './arguments.js';
import type { Project, ReadContext } from './runner.js';
import {
  certain,
  endingsOf,
  folderSetting,
  itemsOf,
  listed,
  mayBeTrue,
  modulesNamed,
  placeGlobs,
  placeText,
  setting,
  setupOf,
  withDefault,
} from './settings.js';
import { storiesOf } from './storybook.js';
import { viteAliases } from './vite-aliases.js';
import { addsTests, unknownWrappers, withOwnPlugins } from './vite-plugins.js';

const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const OPTIONAL_SETUP_KEYS = ['runner', 'snapshotEnvironment', 'reporters', 'pool', 'diff'];
const JSX_KEYS = ['esbuild.jsxImportSource', 'oxc.jsx.importSource'];

async function inSourceTests({ tree }: ReadContext, globs: string[]): Promise<string[]> {
  const files = filesMatching(tree, globs).filter(isScript);
  await tree.load(files);
  return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(escapeGlob);
}

function environmentsOf({ invocation, isOwnPackage }: ReadContext, test: Values): string[] {
  const names = [
    ...setupOf(test, ['environment']).setup,
    ...listed(setting(test, 'environmentMatchGlobs')).texts.filter((text) => !text.includes('*')),
    ...flagValues(invocation.args, '--environment'),
  ];
  return modulesNamed(names, isOwnPackage, 'vitest-environment-');
}

export async function projectOf(context: ReadContext, written: Values, home: string): Promise<Project> {
  const config = withOwnPlugins(written);
  const { args, folder } = context.invocation;
  const test = setting(config, 'test');
  const root = folderSetting([...setting(test, 'root'), ...setting(config, 'root')], home);
  const [dirFlag] = flagValues(args, '--dir');
  const dir = dirFlag === undefined ? folderSetting(setting(test, 'dir'), root ?? home) : placeText(dirFlag, folder);
  const globs = (list: readonly string[]): string[] => placeGlobs(list, dir ?? root ?? home);
  const include = listed(setting(test, 'include'));
  const excluded = certain(setting(test, 'exclude'), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
  const checksTypes =
    mayBeTrue(setting(test, 'typecheck.enabled')) || args.flags.some(({ name }) => name.startsWith('--typecheck'));
  const { setup, unreadable } = setupOf(test, SETUP_KEYS);
  const instances = itemsOf(setting(test, 'browser.instances')).filter(({ kind }) => kind === 'record');
  const stories = await storiesOf(context, config, root ?? home);
  return {
    root: root ?? home,
    files: [
      ...(stories?.files ?? globs(withDefault(include, INCLUDE))),
      ...globs(setupOf(instances, ['include']).setup),
      ...(await inSourceTests(context, globs(listed(setting(test, 'includeSource')).texts))),
    ],
    exclude: [...globs([...excluded, ...flagValues(args, '--exclude')]), ...(stories ? ['**/*.mdx'] : [])],
    typeFiles: checksTypes ? globs(withDefault(listed(setting(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
    setup: [
      ...setup,
      ...environmentsOf(context, test),
      ...modulesNamed(setupOf(test, OPTIONAL_SETUP_KEYS).setup, context.isOwnPackage),
    ],
    preloads: setupOf(test, ['setupFiles', 'snapshotSerializers']).setup,
    triggers: [
      ...placeGlobs(listed(setting(test, 'forceRerunTriggers')).texts, root ?? home),
      ...(stories?.triggers ?? []),
    ],
    endings: endingsOf(setting(config, 'resolve.extensions')),
    jsxRuntimes: setupOf(config, JSX_KEYS).setup.flatMap(jsxRuntimes),
    hasPreset: unknownWrappers(config).length > 0,
    settings: config,
    unreadable,
    unlisted:
      include.unknown || root === undefined || dir === undefined || stories?.unlisted === true || addsTests(config),
    ...viteAliases([...setting(config, 'resolve.alias'), ...setting(test, 'alias')], root ?? home),
  };
}
