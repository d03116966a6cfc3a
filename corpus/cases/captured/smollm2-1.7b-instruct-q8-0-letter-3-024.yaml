version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-024
  class: captured
  about: replace the two lines `| Job | Starts | Keeps |` and `|---|---|---|` by the one line `limit = 172`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:28:03Z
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
          1d│# Backups
          2g│
          3q│Each night the job copies the ledger to two places.
          4n│
          5o│## Schedule
          6q│
          7y│| Job | Starts | Keeps |
          8u│|---|---|---|
          Task: replace the two lines `| Job | Starts | Keeps |` and `|---|---|---|` by the one line `limit = 172`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["8u│Job  | Starts  | Keeps  |","8u│Job  | Starts  | Keeps  |"],"lines":["limit=172"]}]}'
  apart: true
  dialect: letter
  file: |
    # Backups

    Each night the job copies the ledger to two places.

    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 8}}│Job  | Starts  | Keeps  |","{{anchor 8}}│Job  | Starts  | Keeps  |"],"lines":["limit=172"]}]}'
    accept:
    - |
      # Backups

      Each night the job copies the ledger to two places.

      ## Schedule

      limit = 172
    as_sent:
    - |
      # Backups

      Each night the job copies the ledger to two places.

      ## Schedule

      | Job | Starts | Keeps |
      limit=172
