version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-003
  class: captured
  about: replace the line `webhook.threads = 5968` by `tally = 145`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:03Z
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
          1#ZR|webhook.timeout = 6166
          2#ZZ|webhook.retries = 2435
          3#BJ|webhook.batch_size = 4134
          4#VW|webhook.port = 5693
          5#SJ|webhook.threads = 5968
          6#JV|webhook.max_bytes = 7770
          7#TV|webhook.interval = 2014
          8#VP|webhook.backlog = 1891
          Task: replace the line `webhook.threads = 5968` by `tally = 145`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"5#VP","lines":["tally = 145"]}]}'
  apart: true
  dialect: hash
  file: |
    webhook.timeout = 6166
    webhook.retries = 2435
    webhook.batch_size = 4134
    webhook.port = 5693
    webhook.threads = 5968
    webhook.max_bytes = 7770
    webhook.interval = 2014
    webhook.backlog = 1891
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"5#{{hash 8}}","lines":["tally = 145"]}]}'
    accept:
    - |
      webhook.timeout = 6166
      webhook.retries = 2435
      webhook.batch_size = 4134
      webhook.port = 5693
      tally = 145
      webhook.max_bytes = 7770
      webhook.interval = 2014
      webhook.backlog = 1891
