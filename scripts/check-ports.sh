#!/usr/bin/env bash
# Checks deal.py and deal.mjs against the vectors of our own numbering. Needs python3 and node.
set -euo pipefail

cd "$(dirname "$0")"
expected=$(grep '^seed' ../crates/formats/tests/data/numberings.tsv | cut -f 2,3)

deal_in_node='
import { deal } from "./deal.mjs";
for (const seed of process.argv.slice(1)) console.log(seed + "\t" + deal(seed).join(" "));'

cut -f 1 <<<"$expected" | xargs python3 deal.py | diff - <(echo "$expected")
cut -f 1 <<<"$expected" | xargs node --input-type=module -e "$deal_in_node" | diff - <(echo "$expected")
echo "both ports deal all $(wc -l <<<"$expected") vectors"
