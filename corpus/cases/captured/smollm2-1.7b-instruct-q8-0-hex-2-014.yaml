version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-014
  class: captured
  about: replace the two lines `free = {day for day in DAYS if row.get(day) == "y"}` and `result.append(Person(row["name"], free))` by the one line `            limit = 26`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:16:52Z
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
          1:97|            free = {day for day in DAYS if row.get(day) == "y"}
          2:9a|            result.append(Person(row["name"], free))
          3:04|    return result
          4:d4|
          5:d4|
          6:64|def load_needs(path):
          7:f4|    result = []
          8:b1|    with open(path, newline="") as handle:
          Task: replace the two lines `free = {day for day in DAYS if row.get(day) == "y"}` and `result.append(Person(row["name"], free))` by the one line `            limit = 26`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"1:97","new":"limit = 26"}'
  apart: true
  dialect: hex
  file: |2
                free = {day for day in DAYS if row.get(day) == "y"}
                result.append(Person(row["name"], free))
        return result


    def load_needs(path):
        result = []
        with open(path, newline="") as handle:
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 1}}","new":"limit = 26"}'
    accept:
    - |2
                  limit = 26
          return result


      def load_needs(path):
          result = []
          with open(path, newline="") as handle:
    as_sent:
    - |
      limit = 26
                  result.append(Person(row["name"], free))
          return result


      def load_needs(path):
          result = []
          with open(path, newline="") as handle:
