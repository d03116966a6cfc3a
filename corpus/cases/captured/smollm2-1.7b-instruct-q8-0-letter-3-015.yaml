version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-015
  class: captured
  about: in the line `upload.timeout = 2365`, change `timeout` to `tally`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:24:41Z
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
          1m│worker.threads = 814
          2m│worker.max_bytes = 3624
          3h│worker.interval = 765
          4j│worker.backlog = 2183
          5f│worker.ttl = 4746
          6i│worker.priority = 6869
          7g│upload.timeout = 2365
          8g│upload.retries = 8860
          Task: in the line `upload.timeout = 2365`, change `timeout` to `tally`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["7g│upload.timeout","7g│upload.timeout"],"lines":["tally"]}]}}'
  apart: true
  dialect: letter
  file: |
    worker.threads = 814
    worker.max_bytes = 3624
    worker.interval = 765
    worker.backlog = 2183
    worker.ttl = 4746
    worker.priority = 6869
    upload.timeout = 2365
    upload.retries = 8860
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 7}}│upload.timeout","{{anchor 7}}│upload.timeout"],"lines":["tally"]}]}}'
    accept:
    - |
      worker.threads = 814
      worker.max_bytes = 3624
      worker.interval = 765
      worker.backlog = 2183
      worker.ttl = 4746
      worker.priority = 6869
      upload.tally = 2365
      upload.retries = 8860
