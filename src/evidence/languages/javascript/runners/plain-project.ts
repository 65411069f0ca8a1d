// For runners that are given a check for each file only where all of their settings are certain.
import { isAbsent, type Values } from '../syntax/values.js';
import type { Project } from './runner.js';
import { certain, itemsOf, listed, preloadsTypeChecker } from './settings.js';

/** The texts of a setting, unless it has alternatives, or a part that is not known or comes from a package. */
export function exactly(values: Values): string[] | undefined {
  const { texts, unknown } = listed(values);
  const isOwn = itemsOf(values).every((item) => isAbsent(item) || item.kind === 'text');
  const sure = certain(values, []);
  return isOwn && !unknown && texts.every((text) => sure.includes(text)) ? texts : undefined;
}

/** Wildcards pass over names that start with a dot, unless a glob spells one out. */
export function hiddenFrom(globs: readonly string[]): string[] {
  return globs.some((glob) => /(^|[/{,(|])\.[^./]/.test(glob)) ? [] : ['**/.*', '**/.*/**'];
}

export function plainProject(own: Pick<Project, 'root' | 'files' | 'exclude' | 'setup' | 'settings'>): Project {
  const checksTypes = preloadsTypeChecker(own.setup);
  return { ...own, unreadable: [], unlisted: false, aliases: [], strayTargets: [], checksTypes };
}
