about: Bare line numbers, with a tag for the file that each call must carry.
extend: line-number
format:
  file_hash: {function: sha256, reduce: high-bits, alphabet: 0123456789abcdef, width: 8}
policy: {extend: strict, require_file_hash: true}
