/** A step of a workflow, in GitHub's own keys. */
export interface SetupStep {
  if?: string;
  uses?: string;
  with?: Record<string, string>;
  run?: string;
  'working-directory'?: string;
}
