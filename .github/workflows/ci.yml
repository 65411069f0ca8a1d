# Alibi plans its own checks, with the action as this commit has it. They are declared in .github/alibi.yml.
name: CI
on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_dispatch: # alibi-daily.yml starts this, to update the ledger and run everything
permissions:
  contents: read
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
      matrix: ${{ steps.alibi.outputs.matrix }}
      any: ${{ steps.alibi.outputs.any }}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ./

  checks:
    name: ${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: ${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node || 24 }}
      - run: npm ci
      - if: matrix.suite == 'workflows' || matrix.suite == 'python'
        uses: mamba-org/setup-micromamba@v2
      - if: matrix.suite == 'workflows' || matrix.suite == 'python'
        name: Install the tools, and allow the network namespace that act runs in
        shell: bash -el {0}
        run: |
          .ci/install-tools
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: ./
        with:
          command: run

  report:
    needs: [plan, checks]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          command: report
          needs: ${{ toJSON(needs) }}
