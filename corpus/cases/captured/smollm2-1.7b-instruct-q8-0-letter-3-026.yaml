version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-026
  class: captured
  about: delete the line `leaving.shifts.remove(day)`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:28:39Z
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
          1i│    if leaving.name not in rota[day]:
          2f│        return False
          3a│    if not joining.can_work(day):
          4p│        return False
          5k│    rota[day].remove(leaving.name)
          6z│    leaving.shifts.remove(day)
          7x│    rota[day].append(joining.name)
          8h│    joining.shifts.append(day)
          Task: delete the line `leaving.shifts.remove(day)`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["7x│leaving.shifts.remove(day)", "7x│leaving.shifts.remove(day)"]]}]}}'
  apart: true
  dialect: letter
  file: |2
        if leaving.name not in rota[day]:
            return False
        if not joining.can_work(day):
            return False
        rota[day].remove(leaving.name)
        leaving.shifts.remove(day)
        rota[day].append(joining.name)
        joining.shifts.append(day)
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 7}}│leaving.shifts.remove(day)", "{{anchor 7}}│leaving.shifts.remove(day)"]]}]}}'
    accept:
    - |2
          if leaving.name not in rota[day]:
              return False
          if not joining.can_work(day):
              return False
          rota[day].remove(leaving.name)
          rota[day].append(joining.name)
          joining.shifts.append(day)
