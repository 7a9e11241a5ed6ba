# shellcheck shell=bash
# Sourced by the cluster tests, which take the program's path as their argument and need root.
#
# A test runs in namespaces of its own: its daemons have no network but a private loopback, and
# they end when it does. Whatever is missing fails the test; nothing is skipped.
set -euo pipefail

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null || fail "$tool is not installed"
    done
}

# Runs a command until it succeeds, for two minutes at most.
await() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.1
    done
}

# Checks that the shards under a folder merge to the rate that a command gives unsharded.
expect_rate() {
    local timeless='s/"seconds":[^,]*//' merged whole
    merged=$("$WINNABLE" merge --json "$1"/shard-*/checkpoint | sed "$timeless")
    whole=$("$WINNABLE" "${@:2}" --json | sed "$timeless")
    [[ $merged == "$whole" ]] || fail "the merged rate differs from the unsharded one"
    grep -q 'Win rate' "$1/result" || fail "$1/result holds no rate"
}

# Checks that a command fails, and says something.
expect_refusal() {
    local said
    if said=$("${@:2}" 2>&1); then fail "this was not refused: ${*:2}"; fi
    [[ $said == *"$1"* ]] || fail "the refusal does not say \"$1\": $said"
}

[[ $# -eq 1 && -x $1 ]] || fail "usage: $0 PATH_TO_WINNABLE"
need unshare ip
if [[ $$ -ne 1 ]]; then
    exec unshare --net --uts --pid --mount-proc --fork --kill-child "$0" "$@"
fi
ip link set lo up
# With 127.0.0.1 alone, the resolver believes that there is no IPv4.
ip address add 127.0.0.2/8 dev lo
hostname localhost

WINNABLE=$(realpath -- "$1")
SCRIPTS=$(realpath -- "$(dirname -- "$0")/..")
WORK=$(mktemp -d)
export WINNABLE SCRIPTS
trap 'cd /; rm -rf -- "$WORK"' EXIT
chmod 755 "$WORK"
cd "$WORK"
