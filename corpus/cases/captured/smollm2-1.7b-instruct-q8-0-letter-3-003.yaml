version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-003
  class: captured
  about: replace the line `billing.backlog = 2121` by `tally = 152`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:22:00Z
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
          1w│billing.threads = 967
          2i│billing.max_bytes = 3577
          3m│billing.interval = 4711
          4x│billing.backlog = 2121
          5h│billing.ttl = 4058
          6l│billing.priority = 6521
          7h│session.timeout = 6407
          8d│session.retries = 8136
          Task: replace the line `billing.backlog = 2121` by `tally = 152`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["8d│session.retries =","8d│session.retries"],"lines":["tally = 152"]}]}'
  apart: true
  dialect: letter
  file: |
    billing.threads = 967
    billing.max_bytes = 3577
    billing.interval = 4711
    billing.backlog = 2121
    billing.ttl = 4058
    billing.priority = 6521
    session.timeout = 6407
    session.retries = 8136
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 8}}│session.retries =","{{anchor 8}}│session.retries"],"lines":["tally = 152"]}]}'
    accept:
    - |
      billing.threads = 967
      billing.max_bytes = 3577
      billing.interval = 4711
      tally = 152
      billing.ttl = 4058
      billing.priority = 6521
      session.timeout = 6407
      session.retries = 8136
    as_sent:
    - |
      billing.threads = 967
      billing.max_bytes = 3577
      billing.interval = 4711
      billing.backlog = 2121
      billing.ttl = 4058
      billing.priority = 6521
      session.timeout = 6407
      tally = 152
