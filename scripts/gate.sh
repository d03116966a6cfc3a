#!/usr/bin/env bash
# The body of the GitHub Action. Its inputs arrive as variables, so that no shell ever parses them.
set -euo pipefail

if [ -n "${INPUT_MERGE:-}" ]; then
  arguments=(report "$INPUT_MERGE"/*.json --format json)
else
  arguments=(check --format json)
  [ -z "${INPUT_SUBJECT:-}" ] || arguments+=("$INPUT_SUBJECT")
  [ -z "${INPUT_BASELINE:-}" ] || arguments+=("--baseline=$INPUT_BASELINE")
  [ "${INPUT_STRICT:-}" != true ] || arguments+=(--strict)
  [ -z "${INPUT_SHARD:-}" ] || arguments+=("--shard=$INPUT_SHARD")
  if [ -n "${INPUT_LIKE:-}" ]; then
    arguments+=("--like=$INPUT_LIKE" --)
    while IFS= read -r word; do arguments+=("$word"); done < <(xargs printf '%s\n' <<<"${INPUT_COMMAND:?like needs command}")
  else
    : "${INPUT_SUBJECT:?give subject, or like and command}"
  fi
fi

# Exit status 1 is a finding, which the reports below still have to show.
"$HASHLAB" "${arguments[@]}" >"$INPUT_RESULTS" || [ $? = 1 ] || exit 2
"$HASHLAB" report "$INPUT_RESULTS" --format markdown >>"$GITHUB_STEP_SUMMARY" || [ $? = 1 ] || exit 2
[ -z "${INPUT_JUNIT:-}" ] || "$HASHLAB" report "$INPUT_RESULTS" --format junit >"$INPUT_JUNIT" || [ $? = 1 ] || exit 2
"$HASHLAB" report "$INPUT_RESULTS"
