version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-011
  class: captured
  about: delete the line `fields := strings.Fields(line)`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:23Z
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
        content: "f.txt:\n1#MJ|func parseLine(line string) (Reading, error) {\n2#JS|\tfields := strings.Fields(line)\n3#RN|\tif len(fields) != 2 {\n4#TK|\t\treturn Reading{}, fmt.Errorf(\"want 2 fields, got %d\", len(fields))\n5#VX|\t}\n6#TW|\tat, err := time.Parse(time.RFC3339, fields[0])\n7#TW|\tif err != nil {\n8#HM|\t\treturn Reading{}, err\nTask: delete the line `fields := strings.Fields(line)`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":"6#TW"}]}'
  apart: true
  dialect: hash
  file: "func parseLine(line string) (Reading, error) {\n\tfields := strings.Fields(line)\n\tif len(fields) != 2 {\n\t\treturn Reading{}, fmt.Errorf(\"want 2 fields, got %d\", len(fields))\n\t}\n\tat, err := time.Parse(time.RFC3339, fields[0])\n\tif err != nil {\n\t\treturn Reading{}, err\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":"{{anchor 6}}"}]}'
    accept:
    - "func parseLine(line string) (Reading, error) {\n\tif len(fields) != 2 {\n\t\treturn Reading{}, fmt.Errorf(\"want 2 fields, got %d\", len(fields))\n\t}\n\tat, err := time.Parse(time.RFC3339, fields[0])\n\tif err != nil {\n\t\treturn Reading{}, err\n"
    as_sent:
    - "func parseLine(line string) (Reading, error) {\n\tfields := strings.Fields(line)\n\tif len(fields) != 2 {\n\t\treturn Reading{}, fmt.Errorf(\"want 2 fields, got %d\", len(fields))\n\t}\n\tif err != nil {\n\t\treturn Reading{}, err\n"
