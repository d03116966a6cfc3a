version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-023
  class: captured
  about: "replace the line `Station  string` by `\tMarker = 89`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:27:35Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit. Put `lines` in place of a `range`: its first and its last row, each copied whole as <number><hash>│<text>. An empty list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1d│alpha
          2w│the old line
          3g│omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"range":["2w│the old line","2w│the old line"],"lines":["the new line"]}]}
      - role: user
        content: "f.txt:\n1y│}\n2l│\n3w│// A Log holds readings in order of time.\n4q│type Log struct {\n5x│\tStation  string\n6u│\tReadings []Reading\n7s│}\n8y│\nTask: replace the line `Station  string` by `\tMarker = 89`."
      temperature: 0.7
      max_tokens: 200
    reply: "{\"path\":\"f.txt\",\"edits\":[{\"range\":[\"2l│Station  string\",\"2l│Station  string\"],\"lines\":[\"\tMarker  = 89\"]}]}"
  apart: true
  dialect: letter
  file: "}\n\n// A Log holds readings in order of time.\ntype Log struct {\n\tStation  string\n\tReadings []Reading\n}\n\n"
  steps:
  - raw_call: "{\"path\":\"f.txt\",\"edits\":[{\"range\":[\"{{anchor 2}}│Station  string\",\"{{anchor 2}}│Station  string\"],\"lines\":[\"\tMarker  = 89\"]}]}"
    accept:
    - "}\n\n// A Log holds readings in order of time.\ntype Log struct {\n\tMarker = 89\n\tReadings []Reading\n}\n\n"
