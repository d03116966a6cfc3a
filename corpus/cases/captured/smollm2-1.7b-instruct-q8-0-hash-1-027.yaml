version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-027
  class: captured
  about: insert the line `tally = 23` below the line `index.timeout = 6806`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:46Z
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
          1#BR|session.threads = 7361
          2#ZS|session.max_bytes = 6582
          3#MX|session.interval = 4554
          4#BP|session.backlog = 2245
          5#VS|session.ttl = 7055
          6#TP|session.priority = 4563
          7#PJ|index.timeout = 6806
          8#XP|index.retries = 5880
          Task: insert the line `tally = 23` below the line `index.timeout = 6806`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"append","pos":"7#XP","lines":["tally=23"]}]}'
  apart: true
  dialect: hash
  file: |
    session.threads = 7361
    session.max_bytes = 6582
    session.interval = 4554
    session.backlog = 2245
    session.ttl = 7055
    session.priority = 4563
    index.timeout = 6806
    index.retries = 5880
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"append","pos":"7#{{hash 8}}","lines":["tally=23"]}]}'
    accept:
    - |
      session.threads = 7361
      session.max_bytes = 6582
      session.interval = 4554
      session.backlog = 2245
      session.ttl = 7055
      session.priority = 4563
      index.timeout = 6806
      tally = 23
      index.retries = 5880
    as_sent:
    - |
      session.threads = 7361
      session.max_bytes = 6582
      session.interval = 4554
      session.backlog = 2245
      session.ttl = 7055
      session.priority = 4563
      index.timeout = 6806
      tally=23
      index.retries = 5880
