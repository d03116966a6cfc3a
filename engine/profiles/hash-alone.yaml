about: A hash with no number, which finds its line wherever that has gone.
format:
  about: Three letters or digits and no number, as in k3f|text. A repeat is k3f.2.
  hash: {function: xxh32, alphabet: 0123456789abcdefghijklmnopqrstuvwxyz, width: 3}
  anchor: "{hash}"
  identical_lines: count
  row: "{anchor}|{text}"
dialect: hash
policy: strict
