about: The format alone of oh-my-opencode 4.19, not that project's behaviour.
hash: {normalise: [drop-cr, trim-end], function: xxh32, salt: seed, alphabet: ZPMQVRWSNKTXJBYH, width: 2}
also_accept:
  - {normalise: [strip-all], function: xxh32, salt: seed, alphabet: ZPMQVRWSNKTXJBYH, width: 2}
anchor: "{number}#{hash}"
row: "{anchor}|{text}"
