version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-018
  class: captured
  about: replace the line `| Job | Starts | Keeps |` by `limit = 124`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:28Z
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
          1:fe|Each night the job copies the ledger to two places.
          2:d4|
          3:3e|## Schedule
          4:d4|
          5:e6|| Job | Starts | Keeps |
          6:04||---|---|---|
          7:ca|| nightly | 02:00 | 14 days |
          8:48|| weekly | Sunday 03:00 | 8 weeks |
          Task: replace the line `| Job | Starts | Keeps |` by `limit = 124`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"7:ca","new":"limit = 124"}'
  apart: true
  dialect: hex
  file: |
    Each night the job copies the ledger to two places.

    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
    | nightly | 02:00 | 14 days |
    | weekly | Sunday 03:00 | 8 weeks |
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 7}}","new":"limit = 124"}'
    accept:
    - |
      Each night the job copies the ledger to two places.

      ## Schedule

      limit = 124
      |---|---|---|
      | nightly | 02:00 | 14 days |
      | weekly | Sunday 03:00 | 8 weeks |
    as_sent:
    - |
      Each night the job copies the ledger to two places.

      ## Schedule

      | Job | Starts | Keeps |
      |---|---|---|
      limit = 124
      | weekly | Sunday 03:00 | 8 weeks |
