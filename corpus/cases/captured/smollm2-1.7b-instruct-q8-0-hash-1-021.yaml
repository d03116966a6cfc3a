version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-021
  class: captured
  about: delete the line `metrics.interval = 5959`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:53Z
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
          1#SV|metrics.timeout = 863
          2#BS|metrics.retries = 1679
          3#QV|metrics.batch_size = 5
          4#XM|metrics.port = 2480
          5#NX|metrics.threads = 8793
          6#VZ|metrics.max_bytes = 1664
          7#SS|metrics.interval = 5959
          8#HR|metrics.backlog = 419
          Task: delete the line `metrics.interval = 5959`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":"7#5959"}]}'
  apart: true
  dialect: hash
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
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":"7#5959"}]}'
    accept:
    - |
      metrics.timeout = 863
      metrics.retries = 1679
      metrics.batch_size = 5
      metrics.port = 2480
      metrics.threads = 8793
      metrics.max_bytes = 1664
      metrics.backlog = 419
