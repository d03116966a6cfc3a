version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-027
  class: captured
  about: insert the line `spare = 136` below the line `mailer.ttl = 7426`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:34Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:3f|mailer.port = 8135
          2:aa|mailer.threads = 8713
          3:d2|mailer.max_bytes = 7007
          4:a9|mailer.interval = 5148
          5:96|mailer.backlog = 7630
          6:0f|mailer.ttl = 7426
          7:51|mailer.priority = 5926
          8:50|search.timeout = 4913
          Task: insert the line `spare = 136` below the line `mailer.ttl = 7426`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":{"type":"insert_after","line":"8:50","new":"spare = 136"},"position":{"start":{"line":8,"column":53}}}'
  apart: true
  dialect: hex
  file: |
    mailer.port = 8135
    mailer.threads = 8713
    mailer.max_bytes = 7007
    mailer.interval = 5148
    mailer.backlog = 7630
    mailer.ttl = 7426
    mailer.priority = 5926
    search.timeout = 4913
  steps:
  - raw_call: '{"filepath":"f.txt","operation":{"type":"insert_after","line":"{{anchor 8}}","new":"spare = 136"},"position":{"start":{"line":8,"column":53}}}'
    accept:
    - |
      mailer.port = 8135
      mailer.threads = 8713
      mailer.max_bytes = 7007
      mailer.interval = 5148
      mailer.backlog = 7630
      mailer.ttl = 7426
      spare = 136
      mailer.priority = 5926
      search.timeout = 4913
