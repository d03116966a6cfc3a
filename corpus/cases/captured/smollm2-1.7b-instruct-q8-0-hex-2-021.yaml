version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-021
  class: captured
  about: delete the line `index.interval = 2889`.
  origin:
    provenance: verbatim
    source: the fixture settings-ini
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:55Z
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
          1:1e|index.max_bytes = 1361
          2:85|index.interval = 2889
          3:1b|index.backlog = 2480
          4:26|index.ttl = 3802
          5:06|index.priority = 3824
          6:5d|gateway.timeout = 199
          7:de|gateway.retries = 7947
          8:58|gateway.batch_size = 2989
          Task: delete the line `index.interval = 2889`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":null,"line":"1:85"}'
  apart: true
  dialect: hex
  file: |
    index.max_bytes = 1361
    index.interval = 2889
    index.backlog = 2480
    index.ttl = 3802
    index.priority = 3824
    gateway.timeout = 199
    gateway.retries = 7947
    gateway.batch_size = 2989
  steps:
  - raw_call: '{"filepath":"f.txt","operation":null,"line":"1:{{hash 2}}"}'
    accept:
    - |
      index.max_bytes = 1361
      index.backlog = 2480
      index.ttl = 3802
      index.priority = 3824
      gateway.timeout = 199
      gateway.retries = 7947
      gateway.batch_size = 2989
