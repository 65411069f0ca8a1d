name: Alibi
description: Plans which CI checks a change needs, with a reason for every one that it skips.
branding: { icon: check-circle, color: green }

inputs:
  command:
    description: What to do. One of plan.
    default: plan
  base:
    description: For plan. A revision to compare with, in place of the one that the event implies.
  path:
    description: The checkout's folder, if it is not the workspace itself.
  token:
    description: Fetches history when the checkout kept no credentials.
    default: ${{ github.token }}

outputs:
  matrix:
    description: The jobs that must run, as JSON for strategy.matrix.
  matrices:
    description: A matrix for each suite, as JSON, for suites that need their own set-up.
  any:
    description: Whether the matrix has a row. An empty matrix is an error, so guard its job with this.
  run:
    description: Whether each suite must run, as a JSON object of booleans.
  selected:
    description: The checks that the plan selects, as a JSON list. Whole suites when the list would be too long.
  skipped:
    description: The checks that the plan skips, as a JSON list. Only whole suites when a list would be too long.
  state:
    description: The plan's state, such as SUFFICIENT_TARGETED.
  stage:
    description: The stage of trust that was reached.
  mode:
    description: full or targeted.
  plan-id:
    description: The plan's identity.
  plan-path:
    description: The path of the plan's JSON on this runner.

runs:
  using: node24
  main: dist/action/index.js
