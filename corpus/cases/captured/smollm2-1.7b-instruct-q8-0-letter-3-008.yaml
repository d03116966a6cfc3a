version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-008
  class: captured
  about: replace the line `@dataclass` by `limit = 162`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:19Z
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
          1p│
          2r│DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
          3d│MAX_SHIFTS = 5
          4h│
          5f│
          6m│@dataclass
          7q│class Person:
          8o│    name: str
          Task: replace the line `@dataclass` by `limit = 162`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["5f│","5f│"], "lines":["@dataclass"]}]}'
  apart: true
  dialect: letter
  file: |2

    DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    MAX_SHIFTS = 5


    @dataclass
    class Person:
        name: str
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 5}}│","{{anchor 5}}│"], "lines":["@dataclass"]}]}'
    accept:
    - |2

      DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
      MAX_SHIFTS = 5


      limit = 162
      class Person:
          name: str
    as_sent:
    - |2

      DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
      MAX_SHIFTS = 5

      @dataclass
      @dataclass
      class Person:
          name: str
