about: The format alone of RimuruW/pi-hashline-edit 0.8.3, not that project's behaviour.
hash: {normalise: [drop-cr, trim-end], function: xxh32, context: neighbours, alphabet: ZPMQVRWSNKTXJBYH, width: 2}
anchor: "{number}#{hash}"
row: "{anchor}:{text}"
pad: true
