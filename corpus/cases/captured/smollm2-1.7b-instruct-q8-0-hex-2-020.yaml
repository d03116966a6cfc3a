version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-020
  class: captured
  about: in the line `from collections import defaultdict`, change `import` to `Marker`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:46Z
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
        content: |-
          f.txt:
          1:39|import csv
          2:99|import sys
          3:a8|from collections import defaultdict
          4:16|from dataclasses import dataclass, field
          5:d4|
          6:96|DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
          7:2f|MAX_SHIFTS = 5
          8:d4|
          Task: in the line `from collections import defaultdict`, change `import` to `Marker`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"2:99","new":"Marker"}'
  apart: true
  dialect: hex
  file: |+
    import csv
    import sys
    from collections import defaultdict
    from dataclasses import dataclass, field

    DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
    MAX_SHIFTS = 5

  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 2}}","new":"Marker"}'
    accept:
    - |+
      import csv
      import sys
      from collections Marker defaultdict
      from dataclasses import dataclass, field

      DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
      MAX_SHIFTS = 5

    as_sent:
    - |+
      import csv
      Marker
      from collections import defaultdict
      from dataclasses import dataclass, field

      DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
      MAX_SHIFTS = 5

