// Storybook's plugin for vitest runs the stories that its own config lists, in place of the project's `include`.
import { globIn } from '../../../../util/glob/index.js';
import { inFolder } from '../../../../util/paths.js';
import type { Values } from '../syntax/values.js';
import type { Project, ReadContext } from './runner.js';
import { called, configNames, itemsOf, listed, placeGlobs, placeText, setting } from './settings.js';
import { installedPlugins } from './vite-plugins.js';

const STORIES = '**/*.stories.@(js|jsx|mjs|ts|tsx)';

export async function storiesOf(
  context: ReadContext,
  config: Values,
  root: string,
): Promise<Pick<Project, 'files' | 'triggers' | 'unlisted'> | undefined> {
  const plugin = installedPlugins(config).find(({ name }) => /^@storybook\/.*:storybookTest$/.test(name));
  if (!plugin) return undefined;
  const { tree, invocation } = context;
  const given = listed(setting(plugin.args ?? [], 'configDir'));
  const folder = [invocation.folder, root]
    .flatMap((start) => placeText(given.texts[0] ?? '.storybook', start) ?? [])
    .find((place) => tree.isFolder(place));
  const main =
    folder === undefined ? undefined : context.choose(configNames('main').map((name) => inFolder(folder, name)));
  if (folder === undefined || main === undefined || given.unknown) return { files: [], unlisted: true };

  const stories = called(setting(await context.load(main), 'stories'));
  const { texts, unknown, mayBeDefault } = listed(stories);
  const isFolder = (text: string): boolean => tree.isFolder(placeText(text, folder) ?? '\0');
  const tables = itemsOf(stories)
    .filter(({ kind }) => kind === 'record')
    .map((table) => ({ folders: listed(setting([table], 'directory')), names: listed(setting([table], 'files')) }));
  const globs = [
    ...texts.map((text) => (isFolder(text) ? `${text}/${STORIES}` : text)),
    ...tables.flatMap(({ folders, names }) => folders.texts.map((text) => `${text}/${names.texts[0] ?? STORIES}`)),
  ];
  context.markListing(['.', ...texts, ...tables.flatMap(({ folders }) => folders.texts)], folder);
  return {
    files: placeGlobs(globs, folder),
    triggers: [globIn(folder, '**')],
    unlisted: unknown || mayBeDefault || tables.some(({ folders, names }) => folders.unknown || names.unknown),
  };
}
