about: The format alone of oh-my-pi 13.19, not that project's behaviour.
lines: {last_empty_line: always}
hash: {normalise: [drop-cr, trim-end], function: xxh32, salt: seed, alphabet: ZPMQVRWSNKTXJBYH, width: 2}
anchor: "{number}#{hash}"
row: "{anchor}:{text}"
