#!/usr/bin/env bash
# Builds the real code that docs/results.md is measured on: a git repository with one commit for each release of a
# few packages, fetched from their registries. Needs pip, npm and cargo.
set -euo pipefail
repo=${1:?usage: fetch-sample.sh NEW_FOLDER}
mkdir "$repo"
repo=$(cd "$repo" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$repo" init -q

# keep NAME VERSION FOLDER EXTENSION
keep() {
  rm -rf "${repo:?}/$1"
  mkdir "$repo/$1"
  (cd "$3" && find . -name "*.$4" -exec cp --parents -t "$repo/$1" {} +)
  git -C "$repo" add -A
  git -C "$repo" -c user.name=sample -c user.email=sample@example.invalid commit -q --allow-empty -m "$1 $2"
  rm -rf "${work:?}"/*
}

from_pypi() {
  for version in "${@:2}"; do
    python3 -m pip install -q --disable-pip-version-check --root-user-action ignore --no-deps --no-compile --target "$work/unpacked" "$1==$version"
    keep "$1" "$version" "$work/unpacked/$1" py
  done
}

from_npm() {
  for version in "${@:2}"; do
    (cd "$work" && tar xzf "$(npm pack --silent "$1@$version")")
    keep "$1" "$version" "$work/package/lib" js
  done
}

from_crates() {
  for version in "${@:2}"; do
    (cd "$work" && cargo info -q "$1@$version" >/dev/null)
    keep "$1" "$version" "$(echo "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$1-$version" | cut -d' ' -f1)/src" rs
  done
}

from_pypi flask 2.2.0 2.2.3 2.3.0 2.3.3 3.0.0 3.0.3 3.1.0
from_pypi rich 13.0.0 13.3.0 13.5.0 13.7.0 13.9.0
from_npm express 4.17.1 4.18.0 4.18.2 4.19.2 4.21.0
from_npm axios 1.3.0 1.4.0 1.5.0 1.6.0 1.7.0
from_crates serde_json 1.0.100 1.0.108 1.0.115 1.0.125 1.0.135
from_crates clap_builder 4.3.0 4.3.19 4.4.0 4.4.18 4.5.0
