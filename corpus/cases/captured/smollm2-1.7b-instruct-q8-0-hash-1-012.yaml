version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-012
  class: captured
  about: insert the line `spare = 201` below the line `2. Pick the newest good copy.`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:30Z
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
          1#BR|1. Stop the writers.
          2#WW|2. Pick the newest good copy.
          3#HM|3. Check the log.
          4#PB|
          5#JH|```sh
          6#NQ|ledger restore /srv/backups/latest
          7#JH|```
          8#XP|
          Task: insert the line `spare = 201` below the line `2. Pick the newest good copy.`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":["append","pos":2,"lines"]}}'
  apart: true
  dialect: hash
  file: |+
    1. Stop the writers.
    2. Pick the newest good copy.
    3. Check the log.

    ```sh
    ledger restore /srv/backups/latest
    ```

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":["append","pos":2,"lines"]}}'
    accept:
    - |+
      1. Stop the writers.
      2. Pick the newest good copy.
      spare = 201
      3. Check the log.

      ```sh
      ledger restore /srv/backups/latest
      ```

