#!/usr/bin/env bash
# The body of the GitHub Action. Its inputs arrive as variables, so that no shell ever parses them.
set -euo pipefail

if [ -n "${INPUT_MERGE:-}" ]; then
  arguments=(report "$INPUT_MERGE"/*.json --format json "--output=$INPUT_RESULTS")
else
  arguments=(check --format json "--output=$INPUT_RESULTS")
  [ -z "${INPUT_SUBJECT:-}" ] || arguments+=("$INPUT_SUBJECT")
  [ -z "${INPUT_BASELINE:-}" ] || arguments+=("--baseline=$INPUT_BASELINE")
  [ "${INPUT_STRICT:-}" != true ] || arguments+=(--strict)
  [ -z "${INPUT_SHARD:-}" ] || arguments+=("--shard=$INPUT_SHARD")
  [ -z "${INPUT_LIKE:-}" ] || arguments+=("--like=$INPUT_LIKE")
  # Beside a subject, a command counts only with `like`.
  if [ -n "${INPUT_LIKE:-}" ] || [ -z "${INPUT_SUBJECT:-}" ]; then
    : "${INPUT_COMMAND:?give subject or command; like needs command}"
    arguments+=(--)
    # Through a file, so that a command that cannot be split stops the gate.
    words=$(mktemp)
    python3 -c 'import shlex, sys; print(*shlex.split(sys.argv[1]), sep="\0", end="\0")' "$INPUT_COMMAND" >"$words" || exit 2
    while IFS= read -r -d '' word; do arguments+=("$word"); done <"$words"
    rm "$words"
  fi
fi

# Exit status 1 is a finding, which the reports below still have to show. A merge has by then looked for every shard.
"$HASHLAB" "${arguments[@]}" >/dev/null || [ $? = 1 ] || exit 2
"$HASHLAB" report --partial "$INPUT_RESULTS" --format markdown >>"$GITHUB_STEP_SUMMARY" || [ $? = 1 ] || exit 2
[ -z "${INPUT_JUNIT:-}" ] || "$HASHLAB" report --partial "$INPUT_RESULTS" --format junit "--output=$INPUT_JUNIT" || [ $? = 1 ] || exit 2
"$HASHLAB" report --partial "$INPUT_RESULTS"
