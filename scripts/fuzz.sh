#!/usr/bin/env bash
# Fuzzes each target, or those named, for some seconds. Needs cargo-fuzz, and works on stable Rust.
set -euo pipefail
seconds=${1:?usage: fuzz.sh SECONDS [TARGET...]}
shift
[ $# -gt 0 ] || set -- anchors repair sequences loaders transcripts
cd "$(dirname "$0")/.."
[ -d fuzz/corpus ] || cargo run -q --locked -p hashlab-fuzz --features targets --example seeds
for target in "$@"; do
  cargo fuzz run --features targets --release --debug-assertions --sanitizer none --codegen-units 16 "$target" -- \
    -dict=fuzz/words.dict -max_len=6000 \
    -timeout=10 -rss_limit_mb=1024 -max_total_time="$seconds" -print_final_stats=1
done
