about: The single-letter format that the README of pi-hashlinetools describes, as in 12m│text.
lines: {breaks: narrow}
hash:
  normalise: [trim-end]
  units: utf16
  function: fnv1a
  context: neighbours
  reduce: low-bytes
  alphabet: abcdefghijklmnopqrstuvwxyz
  width: 1
anchor: "{number}{hash}"
row: "{anchor}│{text}"
pad: true
grammar:
  - '^%space*[>+-]*%space*(?<number>[0-9]+)(?<hash>%hash)%space*[│|:](?<text>[^\n\r\x{2028}\x{2029}]*?)%space*$'
  - '^%space*[>+-]*%space*(?<number>[0-9]+)(?<hash>%hash)%space*$'
