// Code and settings that make the comments, layout or types of other files matter while tests run.
import type { Tree } from '../../../../git/tree.js';
import { extensionOf } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import type { SameCode } from '../../../edits/syntax.js';
import { COMPONENT_EXTENSIONS, isScript, isToolConfig } from '../files.js';

/** The quoted name of a package that makes code out of types or documentation, or that checks them inside a runner. */
export const COMPILES_TYPES =
  /["'](@[\w.-]+\/)?(typia|ts-patch|ttypescript|type-compiler|ts-auto-mock|[\w-]*(ts|typescript)-(transform|runtime|reflect|to-proptypes)[\w-]*|tst-reflect[\w-]*|typescript-(rtti|is)|[\w-]*(plugin-(checker|typia|resolve-type|macros|preval|codegen)|doctest)[\w-]*|jest-runner-[\w-]+)["'/]/;

const LOOKS_AT_SOURCE = [
  // Imports of compilers, linters and documentation tools, which follow imports by themselves.
  /(from|import|require)\s*\(?\s*["'](typescript|ts-node|ts-jest|ts-morph|tsd|eslint|prettier|typedoc|@storybook|[^"'\s]*(jsdoc|docgen|json-schema-generator|typescript-json-schema|callsite|stack-?trace|stack-parser|code-frame)[^"'\s]*)["'/]/,
  /\b(with|assert)\s*:?\s*\{\s*type\s*:\s*["'](?!json|css)/,
  // A plugin of the repository's own, for Vite, Jest, Node or Babel.
  /\b(transform|process|handler|_compile)\s*(?:[:=]\s*(?:async\s*)?(?:function\s*)?)?\(\s*(code|src|source)\w*\s*(:\s*string\s*)?,\s*_?(id|file|path|source)/,
  /\b(leading|trailing)Comments\b/,
  // Which modules are loaded, and the names that one does not export.
  /require\.cache(?<=(keys\(|\bin |(expect|assert[\w.]*)\(!?)require\.cache)|moduleLoadList|__(get|Rewire|GetDependency)__\(/,
  // A function's text, and the lines of a stack.
  /\.toString(?<=\bFunction\.prototype\.toString)\b|\.toString\(\)(?<=\b(fn|func|callback|\w+(Fn|Func|Function))\.toString\(\))/,
  /\b(prepareStackTrace|getCallSites?|_debugSource)\b|\.stack[!?]?\.(split|match)\(/,
];
const IN_SETTINGS =
  /\btransform\s*(\(|:\s*(async\b|function\b|\())|\bresolveType\b|\bastTransformers\b|\bts-node\/(esm|register)(?!\/)|["']transform["']\s*:\s*["']/;
const FUNCTION_NAME =
  /\b(?:function[\s*]+|class\s+)([\w$]+)|(?<![\w$])([\w$]+)(?:\s*=\s*(?:async\s*)?(?:function\b|[(<]|[\w$]+\s*=>)|\([^()]*\)\s*[:{])/g;

/** Matches where one of the files' functions or classes is made into a string. */
function functionText(tree: Tree, paths: readonly string[]): RegExp | undefined {
  const names = paths.flatMap((path) => [...tree.text(path).matchAll(FUNCTION_NAME)].map(([, a, b]) => a ?? b ?? ''));
  const any = `(${[...new Set(names)].map(escapeRegExp).join('|')})`;
  return names.length === 0
    ? undefined
    : new RegExp(`(?<![\\w$])${any}\\.toString\\(\\)|(\\bString\\(|\\$\\{)([\\w$]+\\.)?${any}[)}]`);
}

function compilesTypes(path: string, text: string): boolean {
  if (path.endsWith('.vue')) return /\bdefine(Props|Emits|Model)\s*</.test(text);
  // A build by tsc writes what an imported type stands for beside each decorator.
  return path.endsWith('.json') && /"emitDecoratorMetadata"\s*:\s*true/.test(text);
}

export function inspector({ paths, hasTypes }: SameCode, tree: Tree): (path: string, text: string) => boolean {
  const stringified = functionText(tree, paths);
  return (path, text) => {
    if (hasTypes && compilesTypes(path, text)) return true;
    const isCode = isScript(path) || COMPONENT_EXTENSIONS.includes(extensionOf(path));
    const isSettings = isToolConfig(path) || /(^|\/)(\.\w+rc(\.\w+)?|[\w.-]*config[\w.-]*\.json)$/.test(path);
    if (isSettings && IN_SETTINGS.test(text)) return true;
    if ((isCode || isSettings) && COMPILES_TYPES.test(text)) return true;
    if (!isCode) return path.endsWith('.snap') && text.includes('lineNumber');
    return LOOKS_AT_SOURCE.some((pattern) => pattern.test(text)) || stringified?.test(text) === true;
  };
}
