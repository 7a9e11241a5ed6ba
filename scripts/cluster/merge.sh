#!/usr/bin/env bash
# Merges the shards under DIR into DIR/result, a rate's report or an export's list:
# merge.sh DIR PROGRAM
set -euo pipefail

trap 'rm -f -- "$1/result.new"' EXIT
"$2" merge -- "$1"/shard-*/checkpoint >"$1/result.new"
mv -- "$1/result.new" "$1/result"
