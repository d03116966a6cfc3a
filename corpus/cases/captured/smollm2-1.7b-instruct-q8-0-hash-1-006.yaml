version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-006
  class: captured
  about: delete the line `| nightly | 02:00 | 14 days |`.
  origin:
    provenance: verbatim
    source: the fixture backups-md
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:30Z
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
          1#HW|## Schedule
          2#QJ|
          3#RP|| Job | Starts | Keeps |
          4#RY||---|---|---|
          5#VK|| nightly | 02:00 | 14 days |
          6#PQ|| weekly | Sunday 03:00 | 8 weeks |
          7#PS|
          8#YW|## Taking one by hand
          Task: delete the line `| nightly | 02:00 | 14 days |`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":["8#Nightly 02:00 14 days."]}}'
  apart: true
  dialect: hash
  file: |
    ## Schedule

    | Job | Starts | Keeps |
    |---|---|---|
    | nightly | 02:00 | 14 days |
    | weekly | Sunday 03:00 | 8 weeks |

    ## Taking one by hand
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":["8#Nightly 02:00 14 days."]}}'
    accept:
    - |
      ## Schedule

      | Job | Starts | Keeps |
      |---|---|---|
      | weekly | Sunday 03:00 | 8 weeks |

      ## Taking one by hand
