version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-029
  class: captured
  about: replace the two lines `import (` and `"bufio"` by the one line `Marker = 66`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:31:07Z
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
        content: "f.txt:\n1a│// Package tides reads gauge logs and finds high water.\n2e│package tides\n3f│\n4a│import (\n5g│\t\"bufio\"\n6w│\t\"fmt\"\n7k│\t\"io\"\n8e│\t\"strconv\"\nTask: replace the two lines `import (` and `\"bufio\"` by the one line `Marker = 66`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1a│// Package tides reads gauge logs and finds high water.","2e│package tides"], "lines":["Marker  = 66"]}]}.'
  apart: true
  dialect: letter
  file: "// Package tides reads gauge logs and finds high water.\npackage tides\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"io\"\n\t\"strconv\"\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│// Package tides reads gauge logs and finds high water.","{{anchor 2}}│package tides"], "lines":["Marker  = 66"]}]}.'
    accept:
    - "// Package tides reads gauge logs and finds high water.\npackage tides\n\nMarker = 66\n\t\"fmt\"\n\t\"io\"\n\t\"strconv\"\n"
