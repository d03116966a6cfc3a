about: The format of plugsuits 2.3.6, as in 12#VK|text.
lines: {breaks: lf, keep_cr: true, keep_bom: true, last_empty_line: always}
hash:
  normalise: [strip-all]
  function: sha256
  salt: prefix
  reduce: high-bits
  digest_byte: 3
  alphabet: ZPMQVRWSNKTXJBYH
  width: 2
file_hash: {function: sha256, reduce: high-bits, alphabet: 0123456789abcdef, width: 8}
anchor: "{number}#{hash}"
row: "{anchor}|{text}"
grammar:
  # The leftmost anchor before any bar. Spaces are forgiven around the first `#` only.
  - '^[^|#]*?(?<number>[0-9]+)%space*#%space*(?<hash>%hash)'
  - '^[^|]*?(?<number>[0-9]+)#(?<hash>%hash)'
