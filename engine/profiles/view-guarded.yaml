about: Bare line numbers, with a short tag that says which reply they come from.
caveat: a new design, on which no model has been measured
extend: line-number
format:
  file_hash: {function: xxh32, alphabet: 0123456789abcdef, width: 4}
policy: {extend: guarded, require_file_hash: true, follow_file_hash: true}
