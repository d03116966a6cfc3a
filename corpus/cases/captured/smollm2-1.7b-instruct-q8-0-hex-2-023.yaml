version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-023
  class: captured
  about: "replace the line `for _, reading := range log.Readings {` by `\tMarker = 252`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:18:47Z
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
        content: "f.txt:\n1:b5|func (log *Log) Mean() float64 {\n2:43|\tif len(log.Readings) == 0 {\n3:4c|\t\treturn 0\n4:00|\t}\n5:a5|\tsum := 0.0\n6:3e|\tfor _, reading := range log.Readings {\n7:4d|\t\tsum += reading.Height\n8:00|\t}\nTask: replace the line `for _, reading := range log.Readings {` by `\tMarker = 252`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"7:4d","new":"Marker = 252"}'
  apart: true
  dialect: hex
  file: "func (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n\t\tsum += reading.Height\n\t}\n"
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 7}}","new":"Marker = 252"}'
    accept:
    - "func (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tMarker = 252\n\t\tsum += reading.Height\n\t}\n"
    as_sent:
    - "func (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\nMarker = 252\n\t}\n"
