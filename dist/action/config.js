const CONFIG_PATHS = [
	".github/alibi.yml",
	".github/alibi.yaml",
	".github/alibi.json"
];
const ECOSYSTEMS = [
	"javascript",
	"python",
	"go",
	"cargo",
	"jvm"
];
const EMPTY_CONFIG = { version: 1 };
const DEFAULT_INERT = [
	"**/*.{md,mdx,rst}",
	"**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}",
	".github/ISSUE_TEMPLATE/**",
	"!**/{fixtures,__fixtures__,testdata,__snapshots__}/**"
];
export { EMPTY_CONFIG as i, DEFAULT_INERT as n, ECOSYSTEMS as r, CONFIG_PATHS as t };
