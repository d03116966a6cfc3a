version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-018
  class: captured
  about: replace the line `| Job | Starts | Keeps |` by `tally = 26`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:25:23Z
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
          1k│
          2q│Each night the job copies the ledger to two places.
          3n│
          4o│## Schedule
          5q│
          6y│| Job | Starts | Keeps |
          7z│|---|---|---|
          8f│| nightly | 02:00 | 14 days |
          Task: replace the line `| Job | Starts | Keeps |` by `tally = 26`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["7z│Job  | Starts  | Keeps  |","7z│Job  | Starts  | Keeps  |"],"lines":["tally = 26"]}}'
  apart: true
  dialect: letter
  file: |2

    Each night the job copies the ledger to two places.

    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
    | nightly | 02:00 | 14 days |
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 7}}│Job  | Starts  | Keeps  |","{{anchor 7}}│Job  | Starts  | Keeps  |"],"lines":["tally = 26"]}}'
    accept:
    - |2

      Each night the job copies the ledger to two places.

      ## Schedule

      tally = 26
      |---|---|---|
      | nightly | 02:00 | 14 days |
