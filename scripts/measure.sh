#!/usr/bin/env bash
# Makes the figures in docs/results.md, as JSON for `hashlab report`. Each further argument is a real tool to add to the
# scoreboard: the name of a shipped manifest, which must be installed, or the path of your own.
set -euo pipefail
usage="usage: measure.sh SAMPLE_FOLDER OUT_FOLDER [TOOL...]"
sample=${1:?$usage} out=${2:?$usage}
hashlab=${HASHLAB:-target/release/hashlab}
mkdir -p "$out/scoreboard"

compare() { "$hashlab" compare "$sample" --no-examples --output "$out/$1.json" "${@:2}"; }
on_the_scoreboard() { compare "scoreboard/$1" --history --trials 1620 "${@:2}"; }

compare profiles --history --trials 16200
compare sweep --subject hash --drift plain --trials 6000 --vary width=2,3 --vary context=none,neighbours \
  --vary recovery=none,letter-index
compare whitespace --subject hash --drift plain --history --trials 6000 --vary normalise=strip-all,trim-end
compare trust-number --subject hash-guarded --set with=trust-number --trials 5400

on_the_scoreboard profiles --subject hash-guarded --subject numbers-guarded --subject search-replace
for tool in "${@:3}"; do
  on_the_scoreboard "$(basename "$tool" .yaml)" --subject "$tool"
done
"$hashlab" report "$out"/scoreboard/*.json --output "$out/scoreboard.json"
