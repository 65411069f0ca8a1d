// Reads a manifest or a tool's config by field.
import { nameOf } from '../../../../util/paths.js';
import { tableAt, type Table } from '../../../../util/formats/tables.js';
import { REQUIREMENT_FIELDS, requirementsIn } from '../project/manifest.js';
import { addPackage, emptyEnvironment, type Environment } from './environment.js';
import { fingerprint } from './lockfiles.js';

/** Whom a field matters to: code that reads installed metadata, checkers, test runs, installers, or all of the project. */
export type Concern = 'metadata' | 'tools' | 'tests' | 'requirements' | 'project';

const DESCRIPTIVE =
  'version|description|readme|authors?|maintainers?|licen[sc]e([-_]files?)?|keywords|classifiers|urls?|homepage|repository|documentation|(author|maintainer)_email|long_description\\w*|project_urls';
const CHECKERS =
  'ruff|black|isort|mypy|pydantic-mypy|django-stubs|pyright|basedpyright|ty|pyrefly|pylint|flake8|pycodestyle|pydocstyle|doc8|bandit|codespell|typos|deptry|vulture|interrogate|yapf|towncrier|commitizen|bumpversion|semantic_release|cibuildwheel';

const CONCERNS: [Concern, RegExp][] = [
  ['metadata', new RegExp(`^(project|tool/poetry|metadata)/(${DESCRIPTIVE})(/|$)`)],
  ['tools', new RegExp(`^(tool[/:])?(${CHECKERS})([-/:.]|$)`)],
  ['tests', /^(tool[/:])?(pytest|coverage|tox|testenv)([/:_]|$)/],
  ['requirements', new RegExp(`^(${REQUIREMENT_FIELDS.join('|').replaceAll('*', '[^/]+')})(/|$)`)],
];

function leavesOf(value: unknown, at: string, leaves = new Map<string, string>()): Map<string, string> {
  const entries = Object.entries(tableAt(value));
  if (entries.length === 0 && at !== '') leaves.set(at, fingerprint(value));
  for (const [key, inner] of entries) leavesOf(inner, at === '' ? key : `${at}/${key}`, leaves);
  return leaves;
}

/** The values of the fields that have one of these concerns. */
export function fieldsFor(concerns: Concern[], path: string, document?: Table): Record<string, string> | undefined {
  const fallback = nameOf(path) === 'pyproject.toml' || nameOf(path) === 'setup.cfg' ? 'project' : 'tests';
  const concernOf = (field: string): Concern => CONCERNS.find(([, pattern]) => pattern.test(field))?.[0] ?? fallback;
  return (
    document && Object.fromEntries([...leavesOf(document, '')].filter(([field]) => concerns.includes(concernOf(field))))
  );
}

const DESCRIPTIVE_ARGUMENT = new RegExp(
  `([(,]\\s*(?:${DESCRIPTIVE})\\s*=\\s*)(?:"[^"\\\\\\n]*"|'[^'\\\\\\n]*')(?=\\s*[,)])`,
  'g',
);

/** A setup.py, less the plain strings that describe the project. */
export function withoutDescription(source: string): string {
  return source.replace(/^(?:setuptools\.)?setup\(.*/ms, (call) => call.replace(DESCRIPTIVE_ARGUMENT, '$1'));
}

/** What a manifest asks for. Asking for Python itself, or for one of `locals`, is no outside dependency. */
export function requestedBy(document: Table, locals: ReadonlySet<string>): Environment {
  const environment = emptyEnvironment(false);
  const others: string[] = [];
  for (const { name, terms } of requirementsIn(document)) {
    if (name === '' || name === 'python' || locals.has(name)) others.push(terms);
    else addPackage(environment, name, terms);
  }
  return { ...environment, rest: others.sort().join('\n') };
}
