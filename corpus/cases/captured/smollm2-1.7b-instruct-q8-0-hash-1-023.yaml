version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-023
  class: captured
  about: "replace the line `height, err := strconv.ParseFloat(fields[1], 64)` by `\tMarker = 156`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:11Z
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
        content: "f.txt:\n1#QB|\t}\n2#RK|\theight, err := strconv.ParseFloat(fields[1], 64)\n3#TW|\tif err != nil {\n4#HM|\t\treturn Reading{}, err\n5#VX|\t}\n6#SW|\treturn Reading{at, height}, nil\n7#ZM|}\n8#XP|\nTask: replace the line `height, err := strconv.ParseFloat(fields[1], 64)` by `\tMarker = 156`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#RK","lines":["Marker 156"]}]}'
  apart: true
  dialect: hash
  file: "\t}\n\theight, err := strconv.ParseFloat(fields[1], 64)\n\tif err != nil {\n\t\treturn Reading{}, err\n\t}\n\treturn Reading{at, height}, nil\n}\n\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 2}}","lines":["Marker 156"]}]}'
    accept:
    - "\t}\n\tMarker = 156\n\tif err != nil {\n\t\treturn Reading{}, err\n\t}\n\treturn Reading{at, height}, nil\n}\n\n"
    as_sent:
    - "\t}\nMarker 156\n\tif err != nil {\n\t\treturn Reading{}, err\n\t}\n\treturn Reading{at, height}, nil\n}\n\n"
