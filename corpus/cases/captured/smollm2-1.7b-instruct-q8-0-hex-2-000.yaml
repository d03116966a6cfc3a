version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-000
  class: captured
  about: in the line `| Job | Starts | Keeps |`, change `Keeps` to `result2`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:14:21Z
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
          1:62|# Backups
          2:d4|
          3:fe|Each night the job copies the ledger to two places.
          4:d4|
          5:3e|## Schedule
          6:d4|
          7:e6|| Job | Starts | Keeps |
          8:04||---|---|---|
          Task: in the line `| Job | Starts | Keeps |`, change `Keeps` to `result2`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"7:|job|keeps|result2"}'
  apart: true
  dialect: hex
  file: |
    # Backups

    Each night the job copies the ledger to two places.

    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"7:|job|keeps|result2"}'
    accept:
    - |
      # Backups

      Each night the job copies the ledger to two places.

      ## Schedule

      | Job | Starts | result2 |
      |---|---|---|
