version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-014
  class: captured
  about: replace the two lines `DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]` and `MAX_SHIFTS = 5` by the one line `Marker = 52`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:24:31Z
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
          1z│from collections import defaultdict
          2v│from dataclasses import dataclass, field
          3u│
          4r│DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
          5d│MAX_SHIFTS = 5
          6h│
          7f│
          8f│@dataclass
          Task: replace the two lines `DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]` and `MAX_SHIFTS = 5` by the one line `Marker = 52`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["DAYS =", "DAYS  ="], "lines":["Marker  = 52"]}]}'
  apart: true
  dialect: letter
  file: |
    from collections import defaultdict
    from dataclasses import dataclass, field

    DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    MAX_SHIFTS = 5


    @dataclass
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["DAYS =", "DAYS  ="], "lines":["Marker  = 52"]}]}'
    accept:
    - |
      from collections import defaultdict
      from dataclasses import dataclass, field

      Marker = 52


      @dataclass
