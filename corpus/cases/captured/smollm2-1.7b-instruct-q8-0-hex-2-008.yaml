version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-008
  class: captured
  about: replace the line `if not joining.can_work(day):` by `    limit = 146`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:15:46Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:1f|    if not joining.can_work(day):
          2:5b|        return False
          3:b1|    rota[day].remove(leaving.name)
          4:a9|    leaving.shifts.remove(day)
          5:ed|    rota[day].append(joining.name)
          6:65|    joining.shifts.append(day)
          7:2d|    return True
          8:d4|
          Task: replace the line `if not joining.can_work(day):` by `    limit = 146`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":{"type":"replace","line":"1:2c"}, "new":"limit = 146"}'
  apart: true
  dialect: hex
  file: |2+
        if not joining.can_work(day):
            return False
        rota[day].remove(leaving.name)
        leaving.shifts.remove(day)
        rota[day].append(joining.name)
        joining.shifts.append(day)
        return True

  steps:
  - raw_call: '{"filepath":"f.txt","operation":{"type":"replace","line":"1:2c"}, "new":"limit = 146"}'
    accept:
    - |2+
          limit = 146
              return False
          rota[day].remove(leaving.name)
          leaving.shifts.remove(day)
          rota[day].append(joining.name)
          joining.shifts.append(day)
          return True

