// The names of scopes, where a failed check stays open, and of units, whose runs are one trial.

export function branchScope(branch: string): string {
  return `branch/${branch}`;
}

export function pullScope(number: number): string {
  return `pull/${number}`;
}

export function commitUnit(commit: string): string {
  return `commit/${commit}`;
}

export function faultUnit(id: string): string {
  return `fault/${id}`;
}

export function undoUnit(id: string): string {
  return `undo/${id}`;
}

export function pullNumberOf(scope: string): number | undefined {
  return /^pull\/\d+$/.test(scope) ? Number(scope.slice('pull/'.length)) : undefined;
}
