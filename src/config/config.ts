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
  policy?: { inert?: string[]; rules?: Rule[] };
  trust?: Trust;
}

export const EMPTY_CONFIG: Config = { version: 1 };

export const DEFAULT_INERT = [
  '**/*.{md,mdx,rst}',
  '**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}',
  '.github/ISSUE_TEMPLATE/**',
  '!**/{fixtures,__fixtures__,testdata,__snapshots__}/**',
];

/** What defines the checks. */
export const CI_PATHS = [...CONFIG_PATHS, '.github/workflows/**', '.github/actions/**'];
