#!/usr/bin/env bash
# Usage: run.sh [SECONDS [TARGET...]]
# Runs libFuzzer on each target in turn (default: all, for 60 seconds each). A target starts from
# what is copied to corpus/TARGET below. The readers have no unsafe code, so no sanitizer is used
# and stable Rust will do.
set -euo pipefail

cd "$(dirname "$0")"
seconds=${1:-60}
targets=${*:2}
data=../formats/tests/data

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
seed moves seeds/moves.* $data/inputs/*-moves.txt
seed cards $data/start.minimalklondike.txt seeds/list.*
seed digits $data/start.digits.txt
seed board seeds/board.*
seed pysol $data/*.pysol*.txt
seed sigoden $data/*.sigoden.txt
seed proof ../checker/tests/data/*.proof
seed json $data/*.json seeds/rules.json
seed lists $data/*.txt $data/*.json seeds/list.* seeds/board.* $data/inputs/*.*
seed tables seeds/list.* $data/inputs/*.csv
seed printouts $data/printed/* $data/inputs/*-printed.txt $data/inputs/solver-diagram.txt
seed kpat $data/inputs/kpat-save.xml
seed partial seeds/board.* seeds/partial.*

# Naming the host as the target keeps the coverage flags away from build scripts.
host=$(rustc -vV | sed -n 's/^host: //p')
flags="--cfg fuzzing -Ccodegen-units=1 -Cpasses=sancov-module"
for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=" -Cllvm-args=-sanitizer-coverage-$option"
done
RUSTFLAGS=$flags cargo build --release --examples --target "$host" --target-dir target

mkdir -p artifacts logs
status=0
for target in ${targets:-$(basename -s .rs examples/*.rs)}; do
    mkdir -p "corpus/$target"
    "target/$host/release/examples/$target" "corpus/$target" -artifact_prefix="artifacts/$target-" \
        -max_total_time="$seconds" -timeout=10 -print_final_stats=1 >"logs/$target" 2>&1 || status=1
    grep -HE 'number_of_executed_units|panicked|ERROR' "logs/$target"
done
exit $status
