about: The format alone of grok-build's content_only scheme, not that project's behaviour.
lines: {last_empty_line: always}
hash:
  normalise: [trim, collapse-ascii]
  whitespace: rust
  function: fnv1a
  reduce: shifted-modulo
  alphabet: abcdefghijklmnopqrstuvwxyz
  width: 3
anchor: "{number}:{hash}"
row: "{anchor}→{text}"
