// What a Vite config's plugins may do to its list of tests and to its other settings.
import { member, mergeDeeply } from '../syntax/members.js';
import { ABSENT, record, UNKNOWN, type OutsideValue, type RecordValue, type Values } from '../syntax/values.js';
import { itemsOf, listed, setting } from './settings.js';

/** Plugins and wrappers that are known to leave the list of tests alone, or whose list is read. */
const KNOWN =
  /^@(vitejs|sveltejs|testing-library|cloudflare|nuxt|analogjs|codspeed|tailwindcss|preact|rollup|nx|storybook)\/|^(vite|vitest|astro|wxt)[:/]|^(unplugin|vite-plugin-(solid|svgr|dts))|tsconfig-paths/;
const FOR_TESTS = /(?<!la)test|stor(y|ies)|spec\b|gherkin|cucumber/i;

export function installedPlugins(config: Values): OutsideValue[] {
  return itemsOf(setting(config, 'plugins')).filter((plugin) => plugin.kind === 'outside');
}

function ownPlugins(config: Values): RecordValue[] {
  return itemsOf(setting(config, 'plugins')).filter((plugin) => plugin.kind === 'record');
}

/** The installed functions and objects that the whole config comes from. */
export function unknownWrappers(config: Values): OutsideValue[] {
  return config
    .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
    .filter((value) => value.kind === 'outside')
    .filter(({ name }) => !KNOWN.test(name));
}

function unknownPlugins(config: Values): OutsideValue[] {
  return [...installedPlugins(config).filter(({ name }) => !KNOWN.test(name)), ...unknownWrappers(config)];
}

/** A plugin that is made for tests, going by its name or its hooks, may add some. */
export function addsTests(config: Values): boolean {
  return (
    unknownPlugins(config).some(({ name }) => FOR_TESTS.test(name)) ||
    ownPlugins(config).some(({ fields }) => fields.has('configureVitest'))
  );
}

/** The config leaves `include` to its plugins, and one of them is not known. */
export function mayListTests(config: Values): boolean {
  const isUnknown =
    unknownPlugins(config).length > 0 || itemsOf(setting(config, 'plugins')).some(({ kind }) => kind === 'unknown');
  return isUnknown && listed(setting(config, 'test.include')).texts.length === 0;
}

/** The config as it is, or with what the `config` hooks of the repository's own plugins return. */
export function withOwnPlugins(config: Values): Values {
  const hooks = member(ownPlugins(config), 'config').flatMap((hook) =>
    hook.kind === 'record' ? member([hook], 'handler') : [hook],
  );
  const added = hooks
    .flatMap((hook) => (hook.kind === 'function' ? hook.call([config, UNKNOWN]) : ABSENT))
    .flatMap((value) => (value.kind === 'record' && !config.includes(value) ? [record(value.fields)] : []));
  return added.length === 0
    ? config
    : [...config, ...added.reduce((merged, each) => mergeDeeply(merged, [each]), config)];
}
