version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-009
  class: captured
  about: replace the two lines `metrics.threads = 8793` and `metrics.max_bytes = 1664` by the one line `entry = 121`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:15:56Z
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
          1:f6|metrics.batch_size = 5
          2:a9|metrics.port = 2480
          3:58|metrics.threads = 8793
          4:77|metrics.max_bytes = 1664
          5:a1|metrics.interval = 5959
          6:a3|metrics.backlog = 419
          7:12|metrics.ttl = 1154
          8:10|metrics.priority = 3409
          Task: replace the two lines `metrics.threads = 8793` and `metrics.max_bytes = 1664` by the one line `entry = 121`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"2:a9","new":"entry 121"}'
  apart: true
  dialect: hex
  file: |
    metrics.batch_size = 5
    metrics.port = 2480
    metrics.threads = 8793
    metrics.max_bytes = 1664
    metrics.interval = 5959
    metrics.backlog = 419
    metrics.ttl = 1154
    metrics.priority = 3409
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 2}}","new":"entry 121"}'
    accept:
    - |
      metrics.batch_size = 5
      metrics.port = 2480
      entry = 121
      metrics.interval = 5959
      metrics.backlog = 419
      metrics.ttl = 1154
      metrics.priority = 3409
    as_sent:
    - |
      metrics.batch_size = 5
      entry 121
      metrics.threads = 8793
      metrics.max_bytes = 1664
      metrics.interval = 5959
      metrics.backlog = 419
      metrics.ttl = 1154
      metrics.priority = 3409
