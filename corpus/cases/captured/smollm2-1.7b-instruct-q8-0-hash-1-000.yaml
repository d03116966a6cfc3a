version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-000
  class: captured
  about: in the line `2. Run the command below.`, change `Run` to `Marker`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:08:58Z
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
          1#YK|
          2#YW|## Taking one by hand
          3#NS|
          4#BR|1. Stop the writers.
          5#HS|2. Run the command below.
          6#HM|3. Check the log.
          7#PS|
          8#JH|```sh
          Task: in the line `2. Run the command below.`, change `Run` to `Marker`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#YW","lines":["2. Marker"]}]}'
  apart: true
  dialect: hash
  file: |2

    ## Taking one by hand

    1. Stop the writers.
    2. Run the command below.
    3. Check the log.

    ```sh
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 2}}","lines":["2. Marker"]}]}'
    accept:
    - |2

      ## Taking one by hand

      1. Stop the writers.
      2. Marker the command below.
      3. Check the log.

      ```sh
    as_sent:
    - |2

      2. Marker

      1. Stop the writers.
      2. Run the command below.
      3. Check the log.

      ```sh
