# What the CI scripts share. They source it from the root of the repository.
root=$PWD
kit=$root/target/ci
hashlab=$root/target/debug/hashlab
export HASHLAB_TOOLS=${HASHLAB_TOOLS:-$kit/tools} INSTA_UPDATE=no
mkdir -p "$kit" "$HASHLAB_TOOLS"

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }
install() { "$hashlab" list --install "$1" | sh >"$kit/install.log" 2>&1 || { cat "$kit/install.log"; return 1; }; }
# Runs a script beside this one, with its output in a log. It ends, with all that it has started, when this one does.
start_beside() {
  set -m
  ".ci/$1" </dev/null >"$kit/$1.log" 2>&1 &
  beside=$!
  set +m
  trap 'kill -- "-$beside" 2>/dev/null || true' EXIT
}
wait_for() {
  local status=0
  wait "$beside" || status=$?
  trap - EXIT
  cat "$kit/$1.log"
  return "$status"
}
gate() { "$hashlab" check "$@" --baseline .ci/tools-baseline.yaml --strict; }
