#!/usr/bin/env bash
# Runs every fuzz target at once, each for SECONDS (default 600), and counts their executions.
# Needs cargo-fuzz. The parsers have no unsafe code, so no sanitizer is used and stable Rust will do.
set -euo pipefail

seconds=${1:-600}
cd "$(dirname "$0")"
data=../tests/data

seed() {
    local target=$1
    shift
    mkdir -p "corpus/$target"
    cp "$@" "corpus/$target"
}

# Gives each line of standard input a file of its own.
seed_lines() {
    mkdir -p "corpus/$1"
    split -l 1 - "corpus/$1/line-"
}

tail -n +2 $data/numberings.tsv | cut -f 1,2 | tr '\t' : | seed_lines numbers
tail -n +2 $data/moves.tsv | cut -f 7 | seed_lines moves
seed moves seeds/moves.*
seed cards $data/start.minimalklondike.txt seeds/list.*
seed digits $data/start.digits.txt
seed board seeds/board.*
seed pysol $data/*.pysol*.txt
seed sigoden $data/*.sigoden.txt
seed json $data/*.json
seed lists $data/*.txt $data/*.json seeds/list.* seeds/board.*

cargo fuzz build --fuzz-dir . --sanitizer none --debug-assertions
mkdir -p logs
pids=()
for target in $(cargo fuzz list --fuzz-dir .); do
    cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions "$target" -- \
        -max_total_time="$seconds" -timeout=10 -print_final_stats=1 >"logs/$target" 2>&1 &
    pids+=($!)
done

status=0
for pid in "${pids[@]}"; do
    wait "$pid" || status=1
done
grep -E 'number_of_executed_units|panicked|ERROR' logs/*
exit $status
