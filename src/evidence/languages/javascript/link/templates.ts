// The template and style sheets that an Angular component names, which its compiler puts into it.
import { lineCounter } from '../../../../util/text.js';
import { linkResolution, type Linker } from './linker.js';
import type { Source } from './sources.js';

const RESOURCES = /\b(templateUrl|styleUrls?)\s*:\s*(\[[^\]]*\]|["'`][^"'`\n]*["'`])/g;

export function linkTemplates(linker: Linker, { path, imports }: Source): void {
  if (!imports.some(({ specifier }) => specifier === '@angular/core')) return;
  const text = linker.resolver.layout.tree.text(path);
  const lineAt = lineCounter(text);
  for (const { 1: key, 2: value = '', index } of text.matchAll(RESOURCES)) {
    for (const [, name = ''] of value.matchAll(/["'`]([^"'`\n]+)["'`]/g)) {
      const found = linker.resolver.resolve(path, `./${name}`, key !== 'templateUrl');
      linkResolution(linker, path, found, { kind: 'embeds', line: lineAt(index) });
    }
  }
}
