#!/bin/sh
# Runs real workflows under act, in a network namespace that has only loopback, so nothing can reach GitHub.
set -eu
PATH="$PWD/.tools/bin:$PATH"
for tool in act actionlint unshare ip; do
  command -v "$tool" >/dev/null || { echo "$tool is missing. .ci/run installs it." >&2; exit 2; }
done
[ "$(id -u)" = 0 ] && as_root= || as_root=--map-root-user
ALIBI_WORKFLOW_TESTS=1 exec unshare --net $as_root sh -c 'ip link set lo up && exec node_modules/.bin/vitest run "$@"' sh "$@"
