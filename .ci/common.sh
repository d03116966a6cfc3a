# What the CI scripts share. They source it from the root of the repository.
root=$PWD
kit=$root/target/ci
hashlab=$root/target/debug/hashlab
export HASHLAB_TOOLS=${HASHLAB_TOOLS:-$kit/tools} INSTA_UPDATE=no
mkdir -p "$kit" "$HASHLAB_TOOLS"

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }
install() { "$hashlab" list --install "$1" | sh >"$kit/install.log" 2>&1 || { cat "$kit/install.log"; return 1; }; }
gate() { "$hashlab" check "$@" --baseline .ci/tools-baseline.yaml --strict; }
gate_tools() {
  for tool in "$@"; do install "$tool"; done
  gate "$@"
}
