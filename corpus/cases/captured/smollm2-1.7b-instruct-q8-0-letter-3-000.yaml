version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-000
  class: captured
  about: in the line `1. Stop the writers.`, change `the` to `spare`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:20:34Z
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
          1b│|---|---|---|
          2g│| nightly | 02:00 | 14 days |
          3r│| weekly | Sunday 03:00 | 8 weeks |
          4q│
          5j│## Taking one by hand
          6t│
          7f│1. Stop the writers.
          8l│2. Run the command below.
          Task: in the line `1. Stop the writers.`, change `the` to `spare`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1b│|---|---|---|","1b│|---|---|---|"],"lines":["1. Stop the writers.\n2. Run the command below."]}}'
  apart: true
  dialect: letter
  file: |
    |---|---|---|
    | nightly | 02:00 | 14 days |
    | weekly | Sunday 03:00 | 8 weeks |

    ## Taking one by hand

    1. Stop the writers.
    2. Run the command below.
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│|---|---|---|","{{anchor 1}}│|---|---|---|"],"lines":["1. Stop the writers.\n2. Run the command below."]}}'
    accept:
    - |
      |---|---|---|
      | nightly | 02:00 | 14 days |
      | weekly | Sunday 03:00 | 8 weeks |

      ## Taking one by hand

      1. Stop spare writers.
      2. Run the command below.
