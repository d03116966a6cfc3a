version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-012
  class: captured
  about: insert the line `tally = 33` below the line `2. Run the command below.`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:24:09Z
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
          1f│| nightly | 02:00 | 14 days |
          2r│| weekly | Sunday 03:00 | 8 weeks |
          3q│
          4j│## Taking one by hand
          5t│
          6f│1. Stop the writers.
          7z│2. Run the command below.
          8h│3. Check the log.
          Task: insert the line `tally = 33` below the line `2. Run the command below.`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["7z│2. Run the command below.","7z│2. Run the command below."],"lines":["tally  = 33"]}] }'
  apart: true
  dialect: letter
  file: |
    | nightly | 02:00 | 14 days |
    | weekly | Sunday 03:00 | 8 weeks |

    ## Taking one by hand

    1. Stop the writers.
    2. Run the command below.
    3. Check the log.
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 7}}│2. Run the command below.","{{anchor 7}}│2. Run the command below."],"lines":["tally  = 33"]}] }'
    accept:
    - |
      | nightly | 02:00 | 14 days |
      | weekly | Sunday 03:00 | 8 weeks |

      ## Taking one by hand

      1. Stop the writers.
      2. Run the command below.
      tally = 33
      3. Check the log.
    as_sent:
    - |
      | nightly | 02:00 | 14 days |
      | weekly | Sunday 03:00 | 8 weeks |

      ## Taking one by hand

      1. Stop the writers.
      tally  = 33
      3. Check the log.
