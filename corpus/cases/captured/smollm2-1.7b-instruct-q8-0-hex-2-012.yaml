version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-012
  class: captured
  about: insert the line `tally = 140` below the line `2. Pick the newest good copy.`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:16:23Z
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
          1:d4|
          2:1c|## Restoring
          3:d4|
          4:2e|1. Stop the writers.
          5:5c|2. Pick the newest good copy.
          6:48|3. Check the log.
          7:d4|
          8:0d|```sh
          Task: insert the line `tally = 140` below the line `2. Pick the newest good copy.`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"insert_after","line":"2:2b","after":"2:5c"}'
  apart: true
  dialect: hex
  file: |2

    ## Restoring

    1. Stop the writers.
    2. Pick the newest good copy.
    3. Check the log.

    ```sh
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"insert_after","line":"2:2b","after":"2:{{hash 5}}"}'
    accept:
    - |2

      ## Restoring

      1. Stop the writers.
      2. Pick the newest good copy.
      tally = 140
      3. Check the log.

      ```sh
