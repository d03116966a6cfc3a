#!/usr/bin/env bash
# The part of the GitHub Action that puts hashlab in $HASHLAB_BIN. Its inputs arrive as variables, so that no shell parses them.
#   setup.sh ready   takes INPUT_BINARY or INPUT_PACKAGE
#   setup.sh key     prints the key under which a build of these sources is cached
#   setup.sh build   builds these sources
set -euo pipefail
sources=$(cd "$(dirname "$0")/.." && pwd)

fail() { echo "hashlab: $*" >&2; exit 2; }

take_what_is_ready() {
  [ -z "${INPUT_BINARY:-}" ] || [ -z "${INPUT_PACKAGE:-}" ] || fail "give binary or package, not both"
  local given=${INPUT_BINARY:-$INPUT_PACKAGE}
  [ -f "$given" ] || fail "there is no file $given"
  mkdir -p "$HASHLAB_BIN"
  case ${INPUT_PACKAGE:-} in
    "") cat <"$given" ;;
    *.whl) unzip -p "$given" '*/scripts/hashlab' ;;
    *.tgz) tar -xzOf - package/hashlab <"$given" ;;
    *) false ;;
  esac >"$HASHLAB_BIN/hashlab" || fail "$given is neither a wheel of hashlab nor its npm package for one platform"
  chmod +x "$HASHLAB_BIN/hashlab"
  "$HASHLAB_BIN/hashlab" --version || fail "$given does not run on this machine"
}

print_key() {
  cd "$sources"
  local digest
  digest=$(find . \( -name .git -o -path ./target \) -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 shasum | shasum)
  # A binary from a newer image may need a newer C library.
  echo "hashlab-$(uname -s)-$(uname -m)-${ImageOS:-}-${digest%% *}"
}

build() {
  # The variable outranks a rust-toolchain.toml of the caller's, which rustup would find in a parent folder.
  RUSTUP_TOOLCHAIN=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$sources/Cargo.toml")
  export RUSTUP_TOOLCHAIN
  rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
  cargo install --locked --path "$sources/conformance" --root "$(dirname "$HASHLAB_BIN")" --target-dir "$RUNNER_TEMP/hashlab-build"
}

case ${1:-} in
  ready) take_what_is_ready ;;
  key) print_key ;;
  build) build ;;
  *) fail "usage: setup.sh ready|key|build" ;;
esac
