version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-006
  class: captured
  about: delete the line `1. Stop the writers.`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:00Z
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
          1l│
          2j│## Taking one by hand
          3t│
          4f│1. Stop the writers.
          5z│2. Run the command below.
          6h│3. Check the log.
          7a│
          8c│```sh
          Task: delete the line `1. Stop the writers.`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1l│","1l│"],"lines":[]},{"range":["2j│"}}]}'
  apart: true
  dialect: letter
  file: |2

    ## Taking one by hand

    1. Stop the writers.
    2. Run the command below.
    3. Check the log.

    ```sh
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│","{{anchor 1}}│"],"lines":[]},{"range":["{{anchor 2}}│"}}]}'
    accept:
    - |2

      ## Taking one by hand

      2. Run the command below.
      3. Check the log.

      ```sh
