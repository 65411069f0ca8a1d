// Where a failed check stays open.

export function branchScope(branch: string): string {
  return `branch/${branch}`;
}

export function pullScope(number: number): string {
  return `pull/${number}`;
}

export function pullNumberOf(scope: string): number | undefined {
  return /^pull\/\d+$/.test(scope) ? Number(scope.slice('pull/'.length)) : undefined;
}
