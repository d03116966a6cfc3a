version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-018
  class: captured
  about: replace the line `| Job | Starts | Keeps |` by `limit = 85`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:27Z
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
          1#YK|
          2#HW|## Schedule
          3#NS|
          4#RP|| Job | Starts | Keeps |
          5#ZH||---|---|---|
          6#VK|| nightly | 02:00 | 14 days |
          7#PQ|| weekly | Sunday 03:00 | 8 weeks |
          8#XP|
          Task: replace the line `| Job | Starts | Keeps |` by `limit = 85`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"6#PQ","lines":["limit = 85"]}]}'
  apart: true
  dialect: hash
  file: |2+

    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
    | nightly | 02:00 | 14 days |
    | weekly | Sunday 03:00 | 8 weeks |

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"6#{{hash 7}}","lines":["limit = 85"]}]}'
    accept:
    - |2+

      ## Schedule

      limit = 85
      |---|---|---|
      | nightly | 02:00 | 14 days |
      | weekly | Sunday 03:00 | 8 weeks |

    as_sent:
    - |2+

      ## Schedule

      | Job | Starts | Keeps |
      |---|---|---|
      limit = 85
      | weekly | Sunday 03:00 | 8 weeks |

