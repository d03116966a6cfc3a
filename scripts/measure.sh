#!/usr/bin/env bash
# Makes every figure in docs/results.md, as JSON for `hashlab report`. The five real tools must be installed.
set -euo pipefail
usage="usage: measure.sh SAMPLE_FOLDER OUT_FOLDER"
sample=${1:?$usage} out=${2:?$usage}
hashlab=${HASHLAB:-target/release/hashlab}
mkdir -p "$out"

tools=(hashline-crate mcp-hashline-edit-server oh-my-pi tunacode server-filesystem)
guarded=(hash-guarded hex-guarded letter-guarded)
profiles=(hash hash+file-hash hex letter "${guarded[@]}" line-number search-replace)
compare() { "$hashlab" compare "$sample" --format json "${@:2}" >"$out/$1.json"; }

compare profiles --history --trials 42000
compare sweep --subject hash --drift plain --trials 12000 --vary width=2,3,4 --vary context=none,neighbours \
  --vary recovery=none,letter-index
compare whitespace --subject hash --drift plain --history --trials 12000 --vary normalise=strip-all,trim-end
compare tools --history --trials 1050 "${profiles[@]/#/--subject=}" "${tools[@]/#/--subject=}"
compare million --drift plain --trials 1000000 "${guarded[@]/#/--subject=}"
compare hard --drift hard --trials 50000  --subject hash-guarded
# The tools fail the gate, since no baseline is given.
"$hashlab" check "${tools[@]}" --format json >"$out/corpus.json" || [ $? = 1 ]
