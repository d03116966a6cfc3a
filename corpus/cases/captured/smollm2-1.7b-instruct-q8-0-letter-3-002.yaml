version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-002
  class: captured
  about: insert the line `Marker = 160` below the line `def load_needs(path):`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:21:27Z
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
          1f│            free = {day for day in DAYS if row.get(day) == "y"}
          2q│            result.append(Person(row["name"], free))
          3b│    return result
          4y│
          5q│
          6e│def load_needs(path):
          7j│    result = []
          8e│    with open(path, newline="") as handle:
          Task: insert the line `Marker = 160` below the line `def load_needs(path):`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["5q│def load_needs(path):","5q│"],"lines":["def load_needs(path):\n    Marker  = 160"]}]}'
  apart: true
  dialect: letter
  file: |2
                free = {day for day in DAYS if row.get(day) == "y"}
                result.append(Person(row["name"], free))
        return result


    def load_needs(path):
        result = []
        with open(path, newline="") as handle:
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 5}}│def load_needs(path):","{{anchor 5}}│"],"lines":["def load_needs(path):\n    Marker  = 160"]}]}'
    accept:
    - |2
                  free = {day for day in DAYS if row.get(day) == "y"}
                  result.append(Person(row["name"], free))
          return result


      def load_needs(path):
      Marker = 160
          result = []
          with open(path, newline="") as handle:
    as_sent:
    - |2
                  free = {day for day in DAYS if row.get(day) == "y"}
                  result.append(Person(row["name"], free))
          return result

      def load_needs(path):
          Marker  = 160
      def load_needs(path):
          result = []
          with open(path, newline="") as handle:
