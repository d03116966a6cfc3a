version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-029
  class: captured
  about: "replace the two lines `return 0` and `}` by the one line `\t\ttally = 20`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:50Z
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
        content: "f.txt:\n1:73|// Mean is the average height, or zero for an empty log.\n2:b5|func (log *Log) Mean() float64 {\n3:43|\tif len(log.Readings) == 0 {\n4:4c|\t\treturn 0\n5:00|\t}\n6:a5|\tsum := 0.0\n7:3e|\tfor _, reading := range log.Readings {\n8:4d|\t\tsum += reading.Height\nTask: replace the two lines `return 0` and `}` by the one line `\t\ttally = 20`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace_range","start":2,"end":4,"new":"sum += reading.Height"}'
  apart: true
  dialect: hex
  file: "// Mean is the average height, or zero for an empty log.\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n\t\tsum += reading.Height\n"
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace_range","start":2,"end":4,"new":"sum += reading.Height"}'
    accept:
    - "// Mean is the average height, or zero for an empty log.\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\ttally = 20\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n\t\tsum += reading.Height\n"
