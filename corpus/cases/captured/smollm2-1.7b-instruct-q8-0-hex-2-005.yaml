version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-005
  class: captured
  about: in the line `var found []Reading`, change `var` to `entry`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:15:15Z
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
        content: "f.txt:\n1:24|\tvar found []Reading\n2:23|\tfor i := 1; i+1 < len(log.Readings); i++ {\n3:47|\t\tbefore, here, after := log.Readings[i-1], log.Readings[i], log.Readings[i+1]\n4:92|\t\tif here.Height > before.Height && here.Height >= after.Height {\n5:f8|\t\t\tfound = append(found, here)\n6:6c|\t\t}\n7:00|\t}\n8:92|\treturn found\nTask: in the line `var found []Reading`, change `var` to `entry`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":["replace","line","1:24"],"new":"entry"}'
  apart: true
  dialect: hex
  file: "\tvar found []Reading\n\tfor i := 1; i+1 < len(log.Readings); i++ {\n\t\tbefore, here, after := log.Readings[i-1], log.Readings[i], log.Readings[i+1]\n\t\tif here.Height > before.Height && here.Height >= after.Height {\n\t\t\tfound = append(found, here)\n\t\t}\n\t}\n\treturn found\n"
  steps:
  - raw_call: '{"filepath":"f.txt","operation":["replace","line","{{anchor 1}}"],"new":"entry"}'
    accept:
    - "\tentry found []Reading\n\tfor i := 1; i+1 < len(log.Readings); i++ {\n\t\tbefore, here, after := log.Readings[i-1], log.Readings[i], log.Readings[i+1]\n\t\tif here.Height > before.Height && here.Height >= after.Height {\n\t\t\tfound = append(found, here)\n\t\t}\n\t}\n\treturn found\n"
