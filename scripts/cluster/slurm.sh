#!/usr/bin/env bash
# Runs `winnable rate` or `winnable export` as a Slurm job array, and merges the shards after it.
set -euo pipefail

usage() {
    cat >&2 <<'END'
Usage: slurm.sh DIR SHARDS [SBATCH_OPTION...] -- COMMAND...

  slurm.sh run 100 --cpus-per-task=16 --time=1:00:00 -- rate 1-1G --draw 3

Every node must see DIR, the program and any input files. The result appears as DIR/result.
The same command goes on after a failure. WINNABLE names the program, if it is not on the PATH.
--array=%N runs at most N shards at a time. -o and --html in COMMAND go to the merge.
Prints the job ids of the array and of the merge.
END
    exit 2
}

here=$(dirname -- "$(realpath -- "$0")")
# shellcheck source-path=SCRIPTDIR
source "$here/run.sh"
read_arguments "$@"

# The array is this script's to lay out, and the merge is none. A user's throttle is kept.
wanted=${SBATCH_ARRAY_INX-}
unset SBATCH_ARRAY_INX
set -- ${options[@]+"${options[@]}"}
options=()
while [[ $# -gt 0 ]]; do
    # sbatch takes any start of a long option's name that fits no other.
    case $1 in
    -a | --ar | --arr | --arra | --array)
        [[ $# -gt 1 ]] || refuse "$1 needs a value"
        wanted=$2 && shift
        ;;
    --ar=* | --arr=* | --arra=* | --array=*) wanted=${1#*=} ;;
    -a*) wanted=${1#-a} ;;
    *) options+=("$1") ;;
    esac
    shift
done
[[ $wanted =~ ^(1-$shards)?(%[0-9]+)?$ ]] ||
    refuse "the array is 1-$shards, a task a shard: in place of $wanted, give only a throttle, as in --array=%10"
throttle=${BASH_REMATCH[2]-}

# The highest index is one less than MaxArraySize, and a scheduler may allow fewer tasks still.
config=$(scontrol show config) || refuse "cannot ask Slurm for its limits"
if [[ $config =~ MaxArraySize\ *=\ *([0-9]+) ]] && ((shards >= BASH_REMATCH[1])); then
    refuse "this cluster's MaxArraySize is ${BASH_REMATCH[1]}: use fewer shards than that"
elif [[ $config =~ max_array_tasks=([0-9]+) ]] && ((shards > BASH_REMATCH[1])); then
    refuse "this cluster's max_array_tasks is ${BASH_REMATCH[1]}: use no more shards than that"
fi

program=$(command -v -- "${WINNABLE:-winnable}") ||
    refuse "cannot find ${WINNABLE:-winnable}: install it, or set WINNABLE"
program=$(realpath -- "$program")
begin_run
dir=$(realpath -- "$dir")
# Slurm expands % in the name of a log.
logs=${dir//%/%%}

array=$(sbatch --parsable --job-name=winnable --requeue --signal=B:USR1@60 \
    ${options[@]+"${options[@]}"} \
    --array="1-$shards$throttle" --open-mode=append --output="$logs/shard-%a.log" \
    "$here/slurm-shard.sh" "$dir" "$shards" "$ticket" "$program" "${command[@]}")
array=${array%%;*}

# After any end, not only a good one: the merge then names the shards that failed, where a job
# that waited for their success would wait for ever.
merge=$(sbatch --parsable --job-name=winnable-merge ${options[@]+"${options[@]}"} --cpus-per-task=1 \
    --dependency="afterany:$array" --output="$logs/merge.log" \
    "$here/merge.sh" "$dir" "$program" ${merge_flags[@]+"${merge_flags[@]}"})

echo "$array ${merge%%;*}"
