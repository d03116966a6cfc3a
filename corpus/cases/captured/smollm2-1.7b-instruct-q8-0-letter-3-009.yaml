version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-009
  class: captured
  about: replace the two lines `thumbnail.backlog = 4339` and `thumbnail.ttl = 7843` by the one line `limit = 219`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:32Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit. Put `lines` in place of a `range`: its first and its last row, each copied whole as <number><hash>│<text>. An empty list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1d│alpha
          2w│the old line
          3g│omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"range":["2w│the old line","2w│the old line"],"lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1h│thumbnail.backlog = 4339
          2v│thumbnail.ttl = 7843
          3i│thumbnail.priority = 2647
          4e│ledger.timeout = 8461
          5q│ledger.retries = 380
          6y│ledger.batch_size = 3364
          7q│ledger.port = 8656
          8s│ledger.threads = 5928
          Task: replace the two lines `thumbnail.backlog = 4339` and `thumbnail.ttl = 7843` by the one line `limit = 219`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1h│thumbnail.backlog =","1h│thumbnail.backlog "],"lines":["limit = 219"]}]}'
  apart: true
  dialect: letter
  file: |
    thumbnail.backlog = 4339
    thumbnail.ttl = 7843
    thumbnail.priority = 2647
    ledger.timeout = 8461
    ledger.retries = 380
    ledger.batch_size = 3364
    ledger.port = 8656
    ledger.threads = 5928
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│thumbnail.backlog =","{{anchor 1}}│thumbnail.backlog "],"lines":["limit = 219"]}]}'
    accept:
    - |
      limit = 219
      thumbnail.priority = 2647
      ledger.timeout = 8461
      ledger.retries = 380
      ledger.batch_size = 3364
      ledger.port = 8656
      ledger.threads = 5928
    as_sent:
    - |
      limit = 219
      thumbnail.ttl = 7843
      thumbnail.priority = 2647
      ledger.timeout = 8461
      ledger.retries = 380
      ledger.batch_size = 3364
      ledger.port = 8656
      ledger.threads = 5928
