# Started by hand on the default branch. It tags the version in package.json, and moves v1 to it.
name: Release
on: workflow_dispatch
concurrency: release
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - name: Refuse any other branch
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: echo '::error::Start a release on the default branch.' && exit 1
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the network namespace that the workflow tests run in
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
        shell: bash -el {0}

  # The job that can write installs nothing.
  tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: node scripts/release.js
