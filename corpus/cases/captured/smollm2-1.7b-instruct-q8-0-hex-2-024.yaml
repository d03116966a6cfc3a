version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-024
  class: captured
  about: replace the two lines `2. Pick the newest good copy.` and `3. Check the log.` by the one line `limit = 37`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:05Z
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
          1:5c|2. Pick the newest good copy.
          2:48|3. Check the log.
          3:d4|
          4:0d|```sh
          5:37|ledger restore /srv/backups/latest
          6:30|```
          7:d4|
          8:40|## If it fails
          Task: replace the two lines `2. Pick the newest good copy.` and `3. Check the log.` by the one line `limit = 37`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace_range","line":"2:48","new":"limit = 37"}'
  apart: true
  dialect: hex
  file: |
    2. Pick the newest good copy.
    3. Check the log.

    ```sh
    ledger restore /srv/backups/latest
    ```

    ## If it fails
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace_range","line":"{{anchor 2}}","new":"limit = 37"}'
    accept:
    - |
      limit = 37

      ```sh
      ledger restore /srv/backups/latest
      ```

      ## If it fails
    as_sent:
    - |
      2. Pick the newest good copy.
      limit = 37

      ```sh
      ledger restore /srv/backups/latest
      ```

      ## If it fails
