version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-002
  class: captured
  about: insert the line `    limit = 227` below the line `result = []`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:14:39Z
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
          1:d4|
          2:3e|def render(rota):
          3:f4|    result = []
          4:cf|    for day in DAYS:
          5:4a|        names = ", ".join(sorted(rota[day])) or "-"
          6:72|        result.append(f"{day}: {names}")
          7:ba|    return "\n".join(result)
          8:d4|
          Task: insert the line `    limit = 227` below the line `result = []`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath": "f.txt", "operation": "insert_after", "line": "8:4a", "new": "    limit = 227"}'
  apart: true
  dialect: hex
  file: |2+

    def render(rota):
        result = []
        for day in DAYS:
            names = ", ".join(sorted(rota[day])) or "-"
            result.append(f"{day}: {names}")
        return "\n".join(result)

  steps:
  - raw_call: '{"filepath": "f.txt", "operation": "insert_after", "line": "8:{{hash 5}}", "new": "    limit = 227"}'
    accept:
    - |2+

      def render(rota):
          result = []
          limit = 227
          for day in DAYS:
              names = ", ".join(sorted(rota[day])) or "-"
              result.append(f"{day}: {names}")
          return "\n".join(result)

    as_sent:
    - |2

      def render(rota):
          result = []
          for day in DAYS:
              names = ", ".join(sorted(rota[day])) or "-"
              result.append(f"{day}: {names}")
          return "\n".join(result)

          limit = 227
