version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-007
  class: captured
  about: insert the line `  entry = 176` below the line `if (held) {`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:12Z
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
        content: |-
          f.txt:
          1e│  const { code, count } = request.body;
          2b│  if (!Number.isInteger(count) || count < 1) {
          3a│    return response.status(400).end();
          4o│  }
          5h│  const held = basket.items.find((item) => item.code === code);
          6c│  if (held) {
          7g│    held.count += count;
          8g│  } else {
          Task: insert the line `  entry = 176` below the line `if (held) {`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["5c│else", "5h│held"], "lines":["entry" : 176]}]}'
  apart: true
  dialect: letter
  file: |2
      const { code, count } = request.body;
      if (!Number.isInteger(count) || count < 1) {
        return response.status(400).end();
      }
      const held = basket.items.find((item) => item.code === code);
      if (held) {
        held.count += count;
      } else {
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["5c│else", "{{anchor 5}}│held"], "lines":["entry" : 176]}]}'
    accept:
    - |2
        const { code, count } = request.body;
        if (!Number.isInteger(count) || count < 1) {
          return response.status(400).end();
        }
        const held = basket.items.find((item) => item.code === code);
        if (held) {
        entry = 176
          held.count += count;
        } else {
