// Tells prose from a comment that some tool may obey. No list of tools is complete, so it goes by the comment's form.

/** Only linters, formatters and type checkers read these, and their checks are reached by any edit. */
const FOR_STATIC_TOOLS =
  /^((es|ts|ox|py|deno-)lint|prettier|oxfmt|biome|dprint|deno-fmt|cspell|spell-?checker|noqa|nosec|nolint|nosonar|noinspection|lint:|type: *ignore|(pyright|mypy|ruff|flake8|isort|fmt|ty|pyrefly):|#(end)?region\b)/i;
const FOR_PEOPLE = /^(TODO|FIXME|NOTE|XXX|HACK|BUG|WARNING|IMPORTANT|SAFETY|NB|SPDX-\S+|https?:|e\.g\.|i\.e\.|#\d)/;

const DOCUMENTATION_TAGS = new Set(
  `abstract access alias alpha api arg argument async augments author beta callback category class const constant
  constructor copyright default defaultValue deprecated desc description enum event example exception experimental
  extends file fileoverview fires function group hidden ignore implements import inheritDoc inheritdoc interface internal
  license link linkcode member memberof method module name namespace note overload override package packageDocumentation
  param params private privateRemarks prop property protected public readonly remarks return returns satisfies see since static
  summary template this throws todo type typeParam typedef version yields
  ts-check ts-expect-error ts-ignore ts-nocheck`.split(/\s+/),
);
/** `@scope/name` is a package. */
const TAG = /(?<![\w`'"])@([\w$-]+)(?![\w$/-])/g;

const DIRECTIVE_FORMS = [
  // `#__PURE__`, `#ifdef`, `<reference`, `! licence`, `+build`, `%%`, `-*- coding`
  /^([#<!$%+[{]\S|[#!%]|-\*-)/,
  /^__[A-Z_]+__/,
  // `webpackChunkName: "a"`, `go:embed`, `pragma: no cover`, `sourceMappingURL=`
  /^[a-z][\w.-]*(:|=| = )/,
  /^\S+ (ignore|disable|enable|skip)\b/,
  // `start-dev-block`, `IFDEBUG`, `BEGIN DEBUG`
  /^[a-z]\w*[-:_][\w:.-]+$/i,
  /^[A-Z][A-Z_.:\d-]{2,}( [A-Z_.:\d-]+)*$/,
  /^(if|ifn?def|else|endif|begin|end|start|preval|codegen|hmr|refresh)( \S+)?$/,
];

/** `body` is the comment without its delimiters. */
export function mayBeObeyed(body: string): boolean {
  for (const [, tag = ''] of body.matchAll(TAG)) if (!DOCUMENTATION_TAGS.has(tag) && !isLinterRule(body)) return true;
  const [opening = ''] = body.replace(/^[\s*/]+/, '').split('\n', 1);
  const line = opening.slice(0, 200).trimEnd();
  return !FOR_STATIC_TOOLS.test(line) && !FOR_PEOPLE.test(line) && DIRECTIVE_FORMS.some((form) => form.test(line));
}

function isLinterRule(body: string): boolean {
  return !body.includes('\n') && FOR_STATIC_TOOLS.test(body.trimStart());
}
