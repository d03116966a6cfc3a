version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-013
  class: captured
  about: replace the line `if (held) {` by `  result2 = 128`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:24:22Z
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
          1r│  if (held) {
          2g│    held.count += count;
          3f│  } else {
          4s│    basket.items.push({ code, count, price: await store.price(code) });
          5z│  }
          6q│  await store.save(basket);
          7q│  response.json(summary(basket));
          8k│});
          Task: replace the line `if (held) {` by `  result2 = 128`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1r│  if  ( held )  {", "1r│  if  ( held )  {"],"lines":["128"]}]}]}}'
  apart: true
  dialect: letter
  file: |2
      if (held) {
        held.count += count;
      } else {
        basket.items.push({ code, count, price: await store.price(code) });
      }
      await store.save(basket);
      response.json(summary(basket));
    });
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│  if  ( held )  {", "{{anchor 1}}│  if  ( held )  {"],"lines":["128"]}]}]}}'
    accept:
    - |2
        result2 = 128
          held.count += count;
        } else {
          basket.items.push({ code, count, price: await store.price(code) });
        }
        await store.save(basket);
        response.json(summary(basket));
      });
