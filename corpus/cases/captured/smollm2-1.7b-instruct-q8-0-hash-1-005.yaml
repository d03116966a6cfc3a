version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-005
  class: captured
  about: in the line `// Mean is the average height, or zero for an empty log.`, change `empty` to `Marker`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:22Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit_file. Change lines, named by their <number>#<hash> anchors from read_file. `replace` puts `lines` in place of line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1#SB|alpha
          2#MJ|the old line
          3#SB|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"op":"replace","pos":"2#MJ","lines":["the new line"]}]}
      - role: user
        content: "f.txt:\n1#YK|\n2#MK|// Mean is the average height, or zero for an empty log.\n3#QQ|func (log *Log) Mean() float64 {\n4#PK|\tif len(log.Readings) == 0 {\n5#JW|\t\treturn 0\n6#QX|\t}\n7#BH|\tsum := 0.0\n8#JZ|\tfor _, reading := range log.Readings {\nTask: in the line `// Mean is the average height, or zero for an empty log.`, change `empty` to `Marker`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#YK","lines":["// Empty"]}]}'
  apart: true
  dialect: hash
  file: "\n// Mean is the average height, or zero for an empty log.\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#{{hash 1}}","lines":["// Empty"]}]}'
    accept:
    - "\n// Mean is the average height, or zero for an Marker log.\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n"
    as_sent:
    - "\n// Empty\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n\t}\n\tsum := 0.0\n\tfor _, reading := range log.Readings {\n"
