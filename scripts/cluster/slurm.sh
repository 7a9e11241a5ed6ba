#!/usr/bin/env bash
# Runs `winnable rate` or `winnable export` as a Slurm job array, and merges the shards after it.
set -euo pipefail

usage() {
    cat >&2 <<'END'
Usage: slurm.sh DIR SHARDS [SBATCH_OPTION...] -- COMMAND...

  slurm.sh run 100 --cpus-per-task=16 --time=1:00:00 -- rate 1-1G --draw 3

Every node must see DIR, the program and any input files. The result appears as DIR/result.
The same command goes on after a failure. WINNABLE names the program, if it is not on the PATH.
Prints the job ids of the array and of the merge.
END
    exit 2
}

[[ $# -ge 4 && $2 =~ ^[1-9][0-9]*$ ]] || usage
dir=$1 shards=$2 options=()
shift 2
while [[ $# -gt 0 && $1 != -- ]]; do
    options+=("$1")
    shift
done
[[ $# -ge 2 ]] || usage
shift

here=$(dirname -- "$(realpath -- "$0")")
program=$(command -v -- "${WINNABLE:-winnable}") || {
    echo "slurm.sh: cannot find ${WINNABLE:-winnable}: install it, or set WINNABLE" >&2
    exit 2
}
program=$(realpath -- "$program")
mkdir -p -- "$dir"
dir=$(realpath -- "$dir")
# Slurm expands % in the name of a log.
logs=${dir//%/%%}

array=$(sbatch --parsable --job-name=winnable --requeue --signal=B:USR1@60 "${options[@]}" \
    --array="1-$shards" --open-mode=append --output="$logs/shard-%a.log" \
    "$here/slurm-shard.sh" "$dir" "$shards" "$program" "$@")
array=${array%%;*}

# After any end, not only a good one: the merge then names the shards that failed, where a job
# that waited for their success would wait for ever.
merge=$(sbatch --parsable --job-name=winnable-merge "${options[@]}" --cpus-per-task=1 \
    --dependency="afterany:$array" --output="$logs/merge.log" \
    "$here/merge.sh" "$dir" "$program")

echo "$array ${merge%%;*}"
