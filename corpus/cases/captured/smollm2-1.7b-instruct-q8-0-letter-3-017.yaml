version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-017
  class: captured
  about: "insert the line `\ttally = 237` below the line `\"strings\"`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:25:07Z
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
        content: "f.txt:\n1d│\t\"bufio\"\n2w│\t\"fmt\"\n3k│\t\"io\"\n4r│\t\"strconv\"\n5c│\t\"strings\"\n6t│\t\"time\"\n7c│)\n8k│\nTask: insert the line `\ttally = 237` below the line `\"strings\"`."
      temperature: 0.7
      max_tokens: 200
    reply: "{\"path\":\"f.txt\",\"edits\":[{\"range\":[\"6t│\ttally =\",\"6t│\ttally =\"],\"lines\":[\"   = 237\",\"|= 237\"]},{\"range\":[\"5c│\ttime\",null],\"lines\":[\"\"]}]}"
  apart: true
  dialect: letter
  file: "\t\"bufio\"\n\t\"fmt\"\n\t\"io\"\n\t\"strconv\"\n\t\"strings\"\n\t\"time\"\n)\n\n"
  steps:
  - raw_call: "{\"path\":\"f.txt\",\"edits\":[{\"range\":[\"{{anchor 6}}│\ttally =\",\"{{anchor 6}}│\ttally =\"],\"lines\":[\"   = 237\",\"|= 237\"]},{\"range\":[\"{{anchor 5}}│\ttime\",null],\"lines\":[\"\"]}]}"
    accept:
    - "\t\"bufio\"\n\t\"fmt\"\n\t\"io\"\n\t\"strconv\"\n\t\"strings\"\n\ttally = 237\n\t\"time\"\n)\n\n"
