about: The format of tunacode 0.2.3, as in 12:f1|text.
lines: {breaks: narrow, keep_bom: true}
hash: {function: md5, reduce: high-bits, alphabet: 0123456789abcdef, width: 2}
anchor: "{number}:{hash}"
row: "{anchor}|{text}"
clip: 2000
grammar:
  # Any characters pass for a hash, and then fail to match one.
  - '^[\t-\r ]*(?<number>[+-]?[0-9]+)[\t-\r ]*:(?<hash>(?s:.){%width})$'
