import * as core from '@actions/core';
import { resolve } from 'node:path';

export function runAttempt(): number {
  return Number(process.env['GITHUB_RUN_ATTEMPT']) || 1;
}

export function checkoutFolder(): string {
  return resolve(process.env['GITHUB_WORKSPACE'] ?? '.', core.getInput('path'));
}
