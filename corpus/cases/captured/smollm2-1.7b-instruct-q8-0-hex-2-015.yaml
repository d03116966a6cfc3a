version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-015
  class: captured
  about: in the line `metrics.retries = 1679`, change `retries` to `Marker`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:02Z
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
          1:19|metrics.timeout = 863
          2:59|metrics.retries = 1679
          3:f6|metrics.batch_size = 5
          4:a9|metrics.port = 2480
          5:58|metrics.threads = 8793
          6:77|metrics.max_bytes = 1664
          7:a1|metrics.interval = 5959
          8:a3|metrics.backlog = 419
          Task: in the line `metrics.retries = 1679`, change `retries` to `Marker`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"2:59","new":"Marker"}'
  apart: true
  dialect: hex
  file: |
    metrics.timeout = 863
    metrics.retries = 1679
    metrics.batch_size = 5
    metrics.port = 2480
    metrics.threads = 8793
    metrics.max_bytes = 1664
    metrics.interval = 5959
    metrics.backlog = 419
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 2}}","new":"Marker"}'
    accept:
    - |
      metrics.timeout = 863
      metrics.Marker = 1679
      metrics.batch_size = 5
      metrics.port = 2480
      metrics.threads = 8793
      metrics.max_bytes = 1664
      metrics.interval = 5959
      metrics.backlog = 419
    as_sent:
    - |
      metrics.timeout = 863
      Marker
      metrics.batch_size = 5
      metrics.port = 2480
      metrics.threads = 8793
      metrics.max_bytes = 1664
      metrics.interval = 5959
      metrics.backlog = 419
