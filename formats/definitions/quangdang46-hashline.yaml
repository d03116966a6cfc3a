about: The format alone of the hashline crate 0.2.1, not that project's behaviour.
hash: {normalise: [trim-end], whitespace: rust, function: xxh32, alphabet: 0123456789abcdef, width: 2}
anchor: "{number}:{hash}"
row: "{anchor}|{text}"
