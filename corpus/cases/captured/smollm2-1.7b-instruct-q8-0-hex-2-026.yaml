version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-026
  class: captured
  about: delete the line `able = sum(person.can_work(need.day) for person in people)`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:23Z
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
          2:d4|
          3:72|def scarcity(need, people):
          4:4b|    able = sum(person.can_work(need.day) for person in people)
          5:0c|    return able - need.heads
          6:d4|
          7:d4|
          8:88|def assign(needs, people):
          Task: delete the line `able = sum(person.can_work(need.day) for person in people)`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"delete","line":null}'
  apart: true
  dialect: hex
  file: |2


    def scarcity(need, people):
        able = sum(person.can_work(need.day) for person in people)
        return able - need.heads


    def assign(needs, people):
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"delete","line":null}'
    accept:
    - |2


      def scarcity(need, people):
          return able - need.heads


      def assign(needs, people):
