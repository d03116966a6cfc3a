version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-021
  class: captured
  about: delete the line `metrics.retries = 1679`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:26:40Z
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
          1c│archive.priority = 5573
          2l│metrics.timeout = 863
          3b│metrics.retries = 1679
          4e│metrics.batch_size = 5
          5n│metrics.port = 2480
          6l│metrics.threads = 8793
          7b│metrics.max_bytes = 1664
          8f│metrics.interval = 5959
          Task: delete the line `metrics.retries = 1679`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["3b│metrics.retries =","3b│"],"lines":[]},{"range":["3b│metrics.batch_size =","3b│"],"lines":[]},{"range":["3b│metrics.port =","3b│"],"lines":[]},{"range":["3b│metrics.threads =","3b│"],"lines":[]},{"range":["3b│metrics.max_bytes =","3b│"],"lines":[]},{"range":["3b│metrics.interval =","3b│"],"lines":[]},{"range":["3b│metrics.port =","3b│"],"lines":[]}]}'
  apart: true
  dialect: letter
  file: |
    archive.priority = 5573
    metrics.timeout = 863
    metrics.retries = 1679
    metrics.batch_size = 5
    metrics.port = 2480
    metrics.threads = 8793
    metrics.max_bytes = 1664
    metrics.interval = 5959
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 3}}│metrics.retries =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.batch_size =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.port =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.threads =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.max_bytes =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.interval =","{{anchor 3}}│"],"lines":[]},{"range":["{{anchor 3}}│metrics.port =","{{anchor 3}}│"],"lines":[]}]}'
    accept:
    - |
      archive.priority = 5573
      metrics.timeout = 863
      metrics.batch_size = 5
      metrics.port = 2480
      metrics.threads = 8793
      metrics.max_bytes = 1664
      metrics.interval = 5959
