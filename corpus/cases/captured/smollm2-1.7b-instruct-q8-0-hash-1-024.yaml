version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-024
  class: captured
  about: replace the two lines `2. Pick the newest good copy.` and `3. Check the log.` by the one line `tally = 248`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:22Z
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
          1#WW|2. Pick the newest good copy.
          2#HM|3. Check the log.
          3#NS|
          4#JH|```sh
          5#NQ|ledger restore /srv/backups/latest
          6#YM|```
          7#PS|
          8#ZS|## If it fails
          Task: replace the two lines `2. Pick the newest good copy.` and `3. Check the log.` by the one line `tally = 248`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#WW","lines":["tally = 248"]},{"op":"replace","pos":"3#HM","lines":["tally = 248"]}]}'
  apart: true
  dialect: hash
  file: |
    2. Pick the newest good copy.
    3. Check the log.

    ```sh
    ledger restore /srv/backups/latest
    ```

    ## If it fails
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#{{hash 1}}","lines":["tally = 248"]},{"op":"replace","pos":"3#{{hash 2}}","lines":["tally = 248"]}]}'
    accept:
    - |
      tally = 248

      ```sh
      ledger restore /srv/backups/latest
      ```

      ## If it fails
    as_sent:
    - |
      2. Pick the newest good copy.
      tally = 248
      tally = 248
      ```sh
      ledger restore /srv/backups/latest
      ```

      ## If it fails
