about: The format alone of oh-my-pi 11 as ported by lispmeister/hashline, not that project's behaviour.
hash: {normalise: [strip-all], whitespace: rust, function: xxh32, alphabet: 0123456789abcdef, width: 2}
anchor: "{number}:{hash}"
row: "{anchor}|{text}"
