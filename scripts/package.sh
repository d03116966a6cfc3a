#!/usr/bin/env bash
# Builds this machine's wheel and npm tarballs into a folder. Needs cargo, a C compiler, python3 and npm.
set -euo pipefail
mkdir -p "${1:?usage: package.sh OUT_FOLDER}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

python3 -m venv "$work/python"
"$work/python/bin/pip" install -q --disable-pip-version-check maturin==1.17.3
"$work/python/bin/maturin" build --release --out "$work/wheel"
cp "$work"/wheel/*.whl "$out"

# Both kinds of package carry the very same binary.
"$work/python/bin/pip" install -q --disable-pip-version-check --no-index "$work"/wheel/*.whl
node npm/pack.mjs "$work/python/bin/hashlab" "$out"
