version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-009
  class: captured
  about: replace the two lines `cache.ttl = 952` and `cache.priority = 8315` by the one line `tally = 219`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:03Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit_file. Change lines, named by their <number>#<hash> anchors from read_file. `replace` puts `lines` in place of line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1#SB|alpha
          2#MJ|the old line
          3#SB|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"op":"replace","pos":"2#MJ","lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1#TP|cache.interval = 1544
          2#NZ|cache.backlog = 5993
          3#QW|cache.ttl = 952
          4#YK|cache.priority = 8315
          5#VT|queue.timeout = 3519
          6#NN|queue.retries = 616
          7#KS|queue.batch_size = 1410
          8#RT|queue.port = 7106
          Task: replace the two lines `cache.ttl = 952` and `cache.priority = 8315` by the one line `tally = 219`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"4#QW","lines":["tally   = 219"]},{"op":"replace","pos":"5#YK","lines":["tally   = 219"]}]}'
  apart: true
  dialect: hash
  file: |
    cache.interval = 1544
    cache.backlog = 5993
    cache.ttl = 952
    cache.priority = 8315
    queue.timeout = 3519
    queue.retries = 616
    queue.batch_size = 1410
    queue.port = 7106
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"4#{{hash 3}}","lines":["tally   = 219"]},{"op":"replace","pos":"5#{{hash 4}}","lines":["tally   = 219"]}]}'
    accept:
    - |
      cache.interval = 1544
      cache.backlog = 5993
      tally = 219
      queue.timeout = 3519
      queue.retries = 616
      queue.batch_size = 1410
      queue.port = 7106
    as_sent:
    - |
      cache.interval = 1544
      cache.backlog = 5993
      cache.ttl = 952
      tally   = 219
      tally   = 219
      queue.retries = 616
      queue.batch_size = 1410
      queue.port = 7106
