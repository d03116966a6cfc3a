version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-027
  class: captured
  about: insert the line `Marker = 192` below the line `thumbnail.max_bytes = 1676`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:28:57Z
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
          1p│thumbnail.max_bytes = 1676
          2g│thumbnail.interval = 5615
          3q│thumbnail.backlog = 4339
          4v│thumbnail.ttl = 7843
          5i│thumbnail.priority = 2647
          6e│ledger.timeout = 8461
          7q│ledger.retries = 380
          8c│ledger.batch_size = 3364
          Task: insert the line `Marker = 192` below the line `thumbnail.max_bytes = 1676`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1p│thumbnail.max_bytes =","1p│thumbnail.max_bytes ","1p│marker"],"lines":["1p│marker=192"]}]}'
  apart: true
  dialect: letter
  file: |
    thumbnail.max_bytes = 1676
    thumbnail.interval = 5615
    thumbnail.backlog = 4339
    thumbnail.ttl = 7843
    thumbnail.priority = 2647
    ledger.timeout = 8461
    ledger.retries = 380
    ledger.batch_size = 3364
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│thumbnail.max_bytes =","{{anchor 1}}│thumbnail.max_bytes ","{{anchor 1}}│marker"],"lines":["{{anchor 1}}│marker=192"]}]}'
    accept:
    - |
      thumbnail.max_bytes = 1676
      Marker = 192
      thumbnail.interval = 5615
      thumbnail.backlog = 4339
      thumbnail.ttl = 7843
      thumbnail.priority = 2647
      ledger.timeout = 8461
      ledger.retries = 380
      ledger.batch_size = 3364
    as_sent:
    - |
      1p│marker=192
      thumbnail.interval = 5615
      thumbnail.backlog = 4339
      thumbnail.ttl = 7843
      thumbnail.priority = 2647
      ledger.timeout = 8461
      ledger.retries = 380
      ledger.batch_size = 3364
