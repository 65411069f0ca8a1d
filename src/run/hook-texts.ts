// Bundling replaces this module with the texts themselves, which keeps `dist/` to few files.
import { readdirSync, readFileSync } from 'node:fs';

const HOOKS = new URL('hooks/', import.meta.url);

const namesIn = (folder: string): string[] =>
  readdirSync(new URL(folder, HOOKS))
    .filter((name) => /\.(cjs|py)$/.test(name))
    .map((name) => folder + name);

/** The files of `hooks/`, by their paths there. */
export const HOOK_TEXTS: Readonly<Record<string, string>> = Object.fromEntries(
  [...namesIn(''), ...namesIn('steer/'), ...namesIn('trace/')]
    .sort()
    .map((name) => [name, readFileSync(new URL(name, HOOKS), 'utf8')]),
);
