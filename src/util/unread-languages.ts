// Programming languages that no provider reads, so that messages can name them.
import { compareText, groupBy } from './collections.js';

const EXTENSIONS: Record<string, string> = {
  C: 'c',
  'C#': 'cs cshtml razor',
  'C++': 'cc cpp cxx hh hpp hxx',
  Clojure: 'clj cljc cljs',
  CoffeeScript: 'coffee',
  Crystal: 'cr',
  Dart: 'dart',
  Elixir: 'ex exs eex heex',
  Elm: 'elm',
  Erlang: 'erl hrl',
  'F#': 'fs fsi fsx',
  Fortran: 'f90 f95',
  Gleam: 'gleam',
  Haskell: 'hs lhs',
  Julia: 'jl',
  Lua: 'lua',
  Nim: 'nim',
  'Objective-C': 'mm',
  OCaml: 'ml mli',
  Perl: 'pl pm',
  PHP: 'php phtml',
  R: 'r R',
  Ruby: 'rb rake erb haml slim jbuilder gemspec',
  Solidity: 'sol',
  Swift: 'swift',
  Terraform: 'tf',
  'Visual Basic': 'vb',
  Zig: 'zig',
};

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, list]) => list.split(' ').map((extension) => [`.${extension}`, name])),
);

export function unreadLanguageOf(path: string): string | undefined {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}

/** Each with its files among `paths`, the commonest first. */
export function unreadLanguages(paths: Iterable<string>): { language: string; paths: string[] }[] {
  return [...groupBy(paths, unreadLanguageOf)]
    .flatMap(([language, own]) => (language === undefined ? [] : { language, paths: own }))
    .sort((a, b) => b.paths.length - a.paths.length || compareText(a.language, b.language));
}
