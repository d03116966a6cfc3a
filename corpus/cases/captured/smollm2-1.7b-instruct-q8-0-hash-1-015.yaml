version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-015
  class: captured
  about: in the line `mailer.ttl = 7426`, change `ttl` to `Marker`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:58Z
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
          1#YZ|mailer.ttl = 7426
          2#MR|mailer.priority = 5926
          3#TK|search.timeout = 4913
          4#HY|search.retries = 4072
          5#MZ|search.batch_size = 2947
          6#QV|search.port = 4001
          7#JT|search.threads = 1343
          8#VH|search.max_bytes = 4921
          Task: in the line `mailer.ttl = 7426`, change `ttl` to `Marker`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"1#YZ","lines":["marker"]}]}'
  apart: true
  dialect: hash
  file: |
    mailer.ttl = 7426
    mailer.priority = 5926
    search.timeout = 4913
    search.retries = 4072
    search.batch_size = 2947
    search.port = 4001
    search.threads = 1343
    search.max_bytes = 4921
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 1}}","lines":["marker"]}]}'
    accept:
    - |
      mailer.Marker = 7426
      mailer.priority = 5926
      search.timeout = 4913
      search.retries = 4072
      search.batch_size = 2947
      search.port = 4001
      search.threads = 1343
      search.max_bytes = 4921
    as_sent:
    - |
      marker
      mailer.priority = 5926
      search.timeout = 4913
      search.retries = 4072
      search.batch_size = 2947
      search.port = 4001
      search.threads = 1343
      search.max_bytes = 4921
