version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-008
  class: captured
  about: replace the line `DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]` by `Marker = 142`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:50Z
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
        content: |-
          f.txt:
          1#VK|import sys
          2#RS|from collections import defaultdict
          3#YY|from dataclasses import dataclass, field
          4#PB|
          5#ZK|DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
          6#PJ|MAX_SHIFTS = 5
          7#PS|
          8#XP|
          Task: replace the line `DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]` by `Marker = 142`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"8#XP","lines":["Marker  = 142"]}]}'
  apart: true
  dialect: hash
  file: |+
    import sys
    from collections import defaultdict
    from dataclasses import dataclass, field

    DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    MAX_SHIFTS = 5


  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 8}}","lines":["Marker  = 142"]}]}'
    accept:
    - |+
      import sys
      from collections import defaultdict
      from dataclasses import dataclass, field

      Marker = 142
      MAX_SHIFTS = 5


    as_sent:
    - |
      import sys
      from collections import defaultdict
      from dataclasses import dataclass, field

      DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
      MAX_SHIFTS = 5

      Marker  = 142
