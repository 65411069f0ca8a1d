import type { SuiteSetup } from '../core/dispatch/dispatch.js';
import type { CheckType, Rule } from '../core/plan/input.js';
import type { Trust } from '../core/trust/settings.js';
import type { FindingSource } from './findings.js';

export const CONFIG_PATHS = ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'] as const;

/** The id of a language's descriptor. */
export type Ecosystem = string;

export interface Suite extends SuiteSetup {
  type: CheckType;
  files?: string[];
  each?: 'package' | 'component';
  ecosystem?: Ecosystem;
  only?: string[];
  inputs?: string[];
  exclude?: string[];
  tags?: string[];
}

export interface DeclaredComponent {
  paths: string[];
  needs?: string[];
  risk?: string[];
}

export interface DeclaredBoundary {
  in: string;
  reaches: string[];
  why: string;
}

export interface Config {
  version: 1;
  /** Absent when the suites are to be discovered. */
  checks?: Record<string, Suite>;
  components?: Record<string, DeclaredComponent>;
  boundaries?: DeclaredBoundary[];
  findings?: FindingSource[];
  /** The default of each suite's `footprints`. */
  footprints?: boolean;
  policy?: { inert?: string[]; rules?: Rule[] };
  trust?: Trust;
}

export const EMPTY_CONFIG: Config = { version: 1 };

/** The suite as it runs. */
export function withFootprints({ footprints }: Config, suite: Suite): Suite {
  return footprints === undefined ? suite : { ...suite, footprints: suite.footprints ?? footprints };
}

const PROSE = [
  '**/*.{md,mdx,rst}',
  '**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}',
  '.github/ISSUE_TEMPLATE/**',
];
const NOT_IN_FIXTURES = '!**/{fixtures,__fixtures__,testdata,__snapshots__}/**';

export const PROSE_GLOBS = [...PROSE, NOT_IN_FIXTURES];

/** Linters, formatters and builds obey these. Tests do not. */
export const TOOL_SETTINGS = ['**/{.gitignore,.editorconfig}', '.pre-commit-config.yaml'];

export const DEFAULT_INERT = [
  ...PROSE,
  '{.github,**/doc,**/docs}/**/*.{png,jpg,jpeg,gif,svg,webp,avif,ico,mp4,webm}',
  '{.gitignore,.editorconfig,.pre-commit-config.yaml}',
  '{{apps,packages}/*,{benchmarks,docs,examples,website}/**}/.gitignore',
  '{.vscode,.idea,.zed,.cursor,.claude,.husky,.github/DISCUSSION_TEMPLATE}/**',
  '{.cursorrules,.mailmap,.git-blame-ignore-revs,.all-contributorsrc,.renovaterc,CITATION.cff,CODEOWNERS,.github/CODEOWNERS}',
  '.github/{dependabot,FUNDING,labeler,labels,release,release-drafter,stale}.{yml,yaml}',
  '{,.,.github/}{codecov,coderabbit,gitpod,mergify,readthedocs,renovate}.{yml,yaml,json,json5}',
  NOT_IN_FIXTURES,
  '!**/{template,templates,template-*}/**',
  '!**/{test,tests,__tests__,e2e}/**/*.{png,jpg,jpeg,gif,svg,webp}',
];

const WORKFLOW_PATHS = ['.github/workflows/**', '.github/actions/**'];

/** What may define the checks. */
export const CI_PATHS = [...CONFIG_PATHS, ...WORKFLOW_PATHS];

/** Workflows are always among them, since a rule runs everything for those that bear on the checks. */
export function inertGlobs({ policy }: Config): string[] {
  return [...(policy?.inert ?? DEFAULT_INERT), ...WORKFLOW_PATHS];
}
