about: The format alone of @oh-my-pi/hashline 18.1, not that project's behaviour.
file_hash: {normalise: [trim-end], whitespace: blanks, function: xxh32, alphabet: 0123456789ABCDEF, width: 4}
header: "[{path}#{file_hash}]"
anchor: "{number}"
row: "{anchor}:{text}"
