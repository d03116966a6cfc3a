version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-020
  class: captured
  about: in the line `if not row:`, change `not` to `result2`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:25:57Z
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
          1q│    result = []
          2o│    with open(path, newline="") as handle:
          3y│        for row in csv.DictReader(handle):
          4s│            if not row:
          5h│                continue
          6s│            free = {day for day in DAYS if row.get(day) == "y"}
          7q│            result.append(Person(row["name"], free))
          8b│    return result
          Task: in the line `if not row:`, change `not` to `result2`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["2o│    with open(path, newline="") as handle:", "2o│    with open(path, newline="") as handle:"],"lines":["result2 = 0"]}]}'
  apart: true
  dialect: letter
  file: |2
        result = []
        with open(path, newline="") as handle:
            for row in csv.DictReader(handle):
                if not row:
                    continue
                free = {day for day in DAYS if row.get(day) == "y"}
                result.append(Person(row["name"], free))
        return result
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 2}}│    with open(path, newline="") as handle:", "{{anchor 2}}│    with open(path, newline="") as handle:"],"lines":["result2 = 0"]}]}'
    accept:
    - |2
          result = []
          with open(path, newline="") as handle:
              for row in csv.DictReader(handle):
                  if result2 row:
                      continue
                  free = {day for day in DAYS if row.get(day) == "y"}
                  result.append(Person(row["name"], free))
          return result
