#!/usr/bin/env bash
# Runs `winnable rate` or `winnable export` on several hosts with GNU parallel, and merges the
# shards.
set -euo pipefail

usage() {
    cat >&2 <<'END'
Usage: parallel.sh DIR SHARDS [PARALLEL_OPTION...] -- COMMAND...

  parallel.sh run 64 --sshlogin :,node1,node2 -- rate 1-1G --draw 3

Each host needs ssh, rsync, perl, the program, and any input files at the same path as here.
The hosts need not share a disk. The result appears as DIR/result. The same command goes on after
a failure. WINNABLE names the program on every host, if it is not on the PATH.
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

program=${WINNABLE:-winnable}
folders=() numbers=()
for ((shard = 1; shard <= shards; shard++)); do
    folders+=("$dir/shard-$shard")
    numbers+=("$shard/$shards")
done
mkdir -p -- "${folders[@]}"

# The command's words reach parallel as data, which it quotes, so none is ever read as shell or as
# a replacement string. It quotes nothing if the first word is data too, hence the `exec`.
# Columns 1 and 2 are a shard's folder and number.
template='exec ' columns=() column=2
for word in "$program" "$@"; do
    column=$((column + 1))
    template+="{$column} "
    columns+=(::: "$word")
done

# One job a host, as each uses every core. A shard's folder travels with it, so any host can go on
# from the last checkpoint that came back.
parallel --null --link --jobs 1 --retries 3 --workdir . --transferfile '{1}/' --return '{1}/' \
    ${options[@]+"${options[@]}"} \
    "$template --shard {2} --checkpoint {1}/checkpoint >/dev/null" \
    ::: "${folders[@]}" ::: "${numbers[@]}" "${columns[@]}" ||
    { echo "parallel.sh: some shards failed: mend the cause, and run this again" >&2; exit 2; }

exec "$(dirname -- "$0")/merge.sh" "$dir" "$program"
