name: Alibi
description: Plans which CI checks a change needs, with a reason for every one that it skips.
branding: { icon: check-circle, color: green }

inputs:
  command:
    description: What to do. One of `plan`, `run`, `files`, `record`, `report`, `calibrate`, `bot`.
    default: plan
  token:
    description: Reads the ledger, posts the comment, and fetches history when the checkout kept no credentials.
    default: ${{ github.token }}
  path:
    description: The checkout's folder, if it is not the workspace itself.
  base:
    description: For plan. A revision to compare with, in place of the one that the event implies.
  full:
    description: For plan. Set it to `true` to run everything, whatever the stage of trust.
  fresh:
    description: For plan. Set it to `true` to plan without earlier passes and their footprints.
  ledger-workflow:
    description: For plan, calibrate and bot. The file of the workflow that runs on the default branch, if that is not this one.
  row:
    description: For run, files and record. This job's row of the matrix, as JSON.
    default: ${{ toJSON(matrix) }}
  leg:
    description: For run, files and record. This job's place in its matrix, and its id. Leave it as it is.
    default: ${{ strategy.job-index }}/${{ strategy.job-total }}/${{ job.check_run_id }}
  timeout-minutes:
    description: For run. Stops the command, in time to store its result. Overrides the suite's own.
  suite:
    description: For run, files and record in a job of your own. The suite that this step stands for. For calibrate, the only suites to run, separated by commas.
  run:
    description: For run with `suite`. The command, as a `run:` step takes it. By default the suite's own.
  shell:
    description: For run with `suite`. As on a `run:` step.
  working-directory:
    description: For run, files and record with `suite`. As on a `run:` step. Files and reports are named from there.
  always:
    description: For run with `suite`. Set it to `true` to start the command even with no check to run, since it does more than test.
  only:
    description: For run and files with `suite`. Globs of the checks that this leg takes, from the repository's root, one on each line.
  outcome:
    description: For run, files and record. How the job's own steps ended. It is read when the job ends.
    default: ${{ job.status }}
  junit:
    description: For files and record, and for run with `suite`. Globs of the JUnit reports that the steps write, one on each line.
  needs:
    description: For report. The jobs that it waited for, as `toJSON(needs)` gives them.
  plan-job:
    description: For report. The id of the job that planned.
    default: plan
  comment:
    description: For report. Set it to `false` to write only the job summary.
    default: 'true'
  class:
    description: For calibrate. Change only the files of this class. By default, of every class that may skip.
  build:
    description: For calibrate. A command to run after each fault is put in, where the tests load a build.
  faults:
    description: For calibrate. The most faults that this job tries. By default its share of what the classes need.
  budget-minutes:
    description: For calibrate. Starts no fault that would end later than this.
  seed:
    description: For calibrate. Decides the order of the made-up faults. By default 1.
  shard:
    description: For calibrate, and for run and files with `suite`. This job's share of the faults or checks, such as 2/4.

outputs:
  matrix:
    description: The jobs that must run, as JSON for `strategy.matrix`. A row has `id`, `name`, `suite`, `artifact`, and its suite's own `matrix` values.
  matrices:
    description: A matrix for each suite, for suites with their own set-up, as in `fromJSON(needs.plan.outputs.matrices).unit`.
  any:
    description: Whether `matrix` has a row. An empty matrix is an error, so guard its job with this. From run and files, whether this leg has a check to run.
  run:
    description: Whether each suite must run, as a JSON object of booleans.
  selected:
    description: The checks that the plan selects, as a JSON list. Whole suites when the list would pass 60,000 characters, or all outputs 120 kB.
  skipped:
    description: The checks that the plan skips, as a JSON list. Only whole suites when either list would be too long.
  state:
    description: The plan's state, such as `SUFFICIENT_TARGETED`.
  stage:
    description: The stage of trust that was reached.
  mode:
    description: Either `full` or `targeted`. From run and files too.
  files:
    description: From files. The paths of this leg's checks, as words for a POSIX shell.
  files-path:
    description: From files. A file that holds them, one on each line.
  plan-id:
    description: The plan's identity.
  plan-path:
    description: The path of the plan's JSON on this runner.
  outcome:
    description: From report. How the run compares with the plan, such as `NO_SELECTION_MISS`. Empty with no evidence.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
