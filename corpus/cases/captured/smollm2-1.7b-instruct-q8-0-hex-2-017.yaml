version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-017
  class: captured
  about: insert the line `spare = 250` below the line `// Mean is the average height, or zero for an empty log.`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:18Z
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
        content: "f.txt:\n1:00|\t}\n2:92|\treturn found\n3:cb|}\n4:d4|\n5:73|// Mean is the average height, or zero for an empty log.\n6:b5|func (log *Log) Mean() float64 {\n7:43|\tif len(log.Readings) == 0 {\n8:4c|\t\treturn 0\nTask: insert the line `spare = 250` below the line `// Mean is the average height, or zero for an empty log.`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"insert_after","line":"5:73","new":"spare := 250"}'
  apart: true
  dialect: hex
  file: "\t}\n\treturn found\n}\n\n// Mean is the average height, or zero for an empty log.\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n"
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"insert_after","line":"{{anchor 5}}","new":"spare := 250"}'
    accept:
    - "\t}\n\treturn found\n}\n\n// Mean is the average height, or zero for an empty log.\nspare = 250\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n"
    as_sent:
    - "\t}\n\treturn found\n}\n\n// Mean is the average height, or zero for an empty log.\nspare := 250\nfunc (log *Log) Mean() float64 {\n\tif len(log.Readings) == 0 {\n\t\treturn 0\n"
