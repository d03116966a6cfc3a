# `hash` with three characters and neighbours, under `guarded`.
extend: hash
policy: guarded
format:
  hash:
    width: 3
    context: neighbours
