version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-029
  class: captured
  about: "replace the two lines `\"strings\"` and `\"time\"` by the one line `\tMarker = 128`."
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:14:07Z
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
        content: "f.txt:\n1#YR|\t\"strings\"\n2#ZH|\t\"time\"\n3#HQ|)\n4#PB|\n5#RM|// A Reading is one height, in metres above datum.\n6#YB|type Reading struct {\n7#TV|\tAt     time.Time\n8#TV|\tHeight float64\nTask: replace the two lines `\"strings\"` and `\"time\"` by the one line `\tMarker = 128`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"1#YR","lines":[""strings""]},"{"op":"replace","pos":"2#ZH","lines":[""time""]}}]}}'
  apart: true
  dialect: hash
  file: "\t\"strings\"\n\t\"time\"\n)\n\n// A Reading is one height, in metres above datum.\ntype Reading struct {\n\tAt     time.Time\n\tHeight float64\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 1}}","lines":[""strings""]},"{"op":"replace","pos":"{{anchor 2}}","lines":[""time""]}}]}}'
    accept:
    - "\tMarker = 128\n)\n\n// A Reading is one height, in metres above datum.\ntype Reading struct {\n\tAt     time.Time\n\tHeight float64\n"
