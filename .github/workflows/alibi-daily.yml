# Starts a run that updates the ledger and runs everything. The schedule stands apart from the required check,
# since GitHub disables a scheduled workflow when a public repository has been idle for 60 days.
name: Alibi daily
on:
  schedule:
    - cron: '17 3 * * *'
permissions: {}
jobs:
  start:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run "$WORKFLOW" --repo "$GITHUB_REPOSITORY" --ref "$GITHUB_REF"
        env:
          GH_TOKEN: ${{ github.token }}
          WORKFLOW: 'ci.yml'
