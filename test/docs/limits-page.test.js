// docs/limits.md states the limits that the code has.
import { expect, test } from 'vitest';
import { filesIn, read, tokensIn } from '../support/manual.js';

const LIMIT = /(?<=^export const )(MAX_\w+|LARGEST_BLOB|CHAIN_END)\b/gm;
const UNITS = { MiB: 2 ** 20, MB: 1e6 };

/** For each row, the constants behind its figures. `js:` marks those of the JavaScript provider. */
const ROWS = {
  'The config': 'CONFIG_BYTES CONFIG_TOKENS CONFIG_DEPTH CONFIG_TEXT',
  'Its YAML aliases': 'CONFIG_ALIASES CONFIG_EXPANSION',
  'Its matrix': 'ROWS',
  'A glob': 'GLOB_LENGTH GLOB_DEPTH GLOB_READINGS',
  'Its [backtracking](#complex-globs)': 'GLOB_CHOICES GLOB_BACKTRACKING',
  'A workflow, or a file of path filters': 'WORKFLOW_BYTES',
  CODEOWNERS: 'CODEOWNERS_BYTES',
  'One of its patterns': 'CODEOWNERS_PATTERN',
  'The `**` in one': 'CODEOWNERS_GLOBSTARS',
  'Any file in git': 'LARGEST_BLOB',
  'JavaScript that needs the full parser': 'js:PARSED_BYTES js:SYNTAX_DEPTH js:PARSER_STEPS js:EXPRESSION_STEPS',
  'One call of an exported function or a callback in it': 'js:CALL_STEPS',
  'A regular expression in it that rewrites a text': 'js:REGEXP_BACKTRACKING',
  Python: 'PYTHON_BYTES BRACKET_DEPTH EXPRESSION_DEPTH ANALYSIS_STEPS',
  'Go and Rust': 'SOURCE_BYTES TOKENS MODULE_DEPTH',
  'A schema': 'DOCUMENT_CHARACTERS',
  'A command line': 'SHELL_DEPTH js:SCRIPT_CALLS',
  'The [comparison of two versions](evidence/edits.md)': 'COMPARED_FILES COMPARED_BYTES',
  'The chain that a reason shows': 'CHAIN_END',
  "`package.json`, tsconfig, and a runner's JSON or YAML": 'js:CONFIG_BYTES js:JSON_DEPTH',
  'The files that a tsconfig extends': 'js:EXTENDED_FILES',
  'A JavaScript lockfile': 'js:LOCKFILE_BYTES',
  "Other tools' YAML": 'YAML_CHARACTERS YAML_DEPTH YAML_EXPANSION',
  TOML: 'TOML_CHARACTERS TOML_DEPTH',
  '`pom.xml`': 'POM_CHARACTERS POM_DEPTH',
  'A JUnit report': 'REPORT_BYTES DEPTH TAG_CHARACTERS',
  'The reports of one command': 'REPORTS TOTAL_BYTES CASES',
  'A name of a file, class or package in one': 'IDENTITY_LENGTH',
  'What a result lists': 'FAILED_TESTS STRAY_FILES',
  'A file of findings': 'FINDING_BYTES FINDING_LINES',
  'An artifact': 'ARTIFACT_BYTES',
  "Its files once unpacked, a folder of evidence, or a ledger's file": 'STORED_BYTES STORED_FILES',
  'Stored JSON, and that of findings': 'STORED_DEPTH STORED_VALUES',
  'What edits [touch in footprints](footprints.md#what-an-edit-touches)': 'OUTLINED_BYTES FOLLOWED',
  'The history that is undone': 'UNDONE_COMMITS',
  'Faults in a row that could not count': 'FRUITLESS_PLANS',
  'One undone commit': 'UNDONE_FILES',
  'Prose in a class that holds code too': 'PROSE_RUNS',
  'A page': 'PAGE_ENTRIES PAGE_CHARACTERS',
  'A text in an answer': 'ANSWER_TEXT',
  'Flaky checks': 'FLAKY_CHECKS FLAKY_DAYS',
  'The flakes of one run': 'FLAKES_AT_ONCE',
  'A store of passes': 'PASSES_BYTES',
  "The ledger's journal": 'LEDGER_LINES LEDGER_LINE_LENGTH',
};

async function limitsInCode() {
  const limits = {};
  for (const path of filesIn('src', '.ts')) {
    for (const name of read(path).match(LIMIT) ?? []) {
      const module = await import(/* @vite-ignore */ `../../${path}`);
      limits[`${path.includes('/javascript/') ? 'js:' : ''}${name.replace(/^MAX_/, '')}`] = module[name];
    }
  }
  return limits;
}

function limitsOnPage() {
  const rows = tokensIn('docs/limits.md', 'table').flatMap((table) =>
    table.header[1].text === 'limit' ? table.rows : [],
  );
  return Object.fromEntries(
    rows.flatMap(([subject, limit]) =>
      [...limit.text.matchAll(/(\d[\d,]*)(?: (Mi?B))?/g)].map(([, digits, unit], at) => [
        ROWS[subject.text]?.split(' ')[at] ?? `figure ${at + 1} of ${subject.text}`,
        Number(digits.replaceAll(',', '')) * (UNITS[unit] ?? 1),
      ]),
    ),
  );
}

test('the page has every exported limit, with its figure, and no other', async () => {
  expect(limitsOnPage()).toEqual(await limitsInCode());
});
