#!/usr/bin/env bash
# Makes the figures in docs/results.md, as JSON for `hashlab report`. That page says which commits the two clones are at.
# Each further argument is a real tool to add to the scoreboard: a shipped manifest that is installed, or the path of one.
set -euo pipefail
usage="usage: measure.sh CLICK_CLONE RIPGREP_CLONE OUT_FOLDER [TOOL...]"
click=${1:?$usage}/src ripgrep=${2:?$usage}/crates out=${3:?$usage}
hashlab=${HASHLAB:-target/release/hashlab}
mkdir -p "$out/scoreboard"

compare() { "$hashlab" compare --no-examples --output "$out/$1.json" "${@:2}"; }
on_both() { compare "$1" "$click" "$ripgrep" "${@:2}"; }
on_the_scoreboard() {
  local name
  name=$(basename "$1" .yaml)
  on_both "scoreboard/compare-$name" --history --trials 930 --subject "$1"
  # It exits 1 for a tool that breaks a requirement.
  "$hashlab" check "$1" --output "$out/scoreboard/check-$name.json" || [ $? = 1 ]
}

on_both profiles --history --trials 6200
rivals=(--history --trials 3100 --subject hash --subject search-replace --subject ends-guarded --subject view-guarded)
compare click "$click" "${rivals[@]}"
compare ripgrep "$ripgrep" "${rivals[@]}"
on_both sweep --subject hash --drift plain --trials 3000 --vary width=2,3 --vary context=none,neighbours \
  --vary recovery=none,letter-index
on_both whitespace --subject hash --drift plain --trials 3000 --vary normalise=strip-all,trim-end
compare trust-number --subject hash-guarded --set with=trust-number --trials 31

for subject in hash-guarded ends-guarded view-guarded search-guarded search-replace "${@:4}"; do
  on_the_scoreboard "$subject"
done
"$hashlab" report "$out"/scoreboard/compare-*.json --output "$out/scoreboard.json"
"$hashlab" report "$out"/scoreboard/*.json --output "$out/scoreboard.html"
