import { isExact } from '../../util/path-text.js';

/** A recipe's first line, which starts with its name, and its indented body. */
const RECIPE = /^@?([A-Za-z_][\w-]*)(?![^\n]*:=)[^\n]*:[^\n]*(?:\n(?:[ \t][^\n]*|\r?$))*/gm;

/** A justfile without the recipes that these goals cannot come to. All of it where that cannot be told. */
export function justfileFor(text: string, goals: readonly string[]): string {
  const plain = text.replace(/^#.*/gm, '');
  const recipes = [...plain.matchAll(RECIPE)].map(([whole, name = '']) => ({ name, whole }));
  if (!goals.every(isExact) || !recipes.some(({ name }) => name === goals[0])) return text;
  const kept = new Set([goals.join(' '), plain.replace(RECIPE, '')]);
  for (const part of kept) {
    // Another file or a nested call may ask for any recipe.
    if (/^(import|mod)\b|\bjust(_executable)?\b/m.test(part)) return text;
    const words = new Set(part.match(/[\w-]+/g));
    for (const { name, whole } of recipes) if (words.has(name)) kept.add(whole);
  }
  return [...kept].slice(1).join('\n');
}
